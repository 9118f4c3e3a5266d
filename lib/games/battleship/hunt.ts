/** Solo Battleship: one player fires at a fleet that does not shoot back, and tries to need few shots. */
import type { Played } from '../game';
import type { Random } from '../random';
import { completeFleet } from './fleet';
import type { Hull, Placement } from './ships';
import { callShot, isSunk, type Shot } from './shot';

export interface Hunt<T extends Hull = Placement> {
  fleet: readonly T[];
  shots: readonly Shot[];
}

export interface HuntView<T extends Hull = Placement> {
  shots: readonly Shot[];
  wrecks: readonly T[];
  isOver: boolean;
}

export function startHunt(random: Random): Hunt {
  return { fleet: completeFleet([], true, random), shots: [] };
}

export function shoot<T extends Hull>({ fleet, shots }: Hunt<T>, cell: string): Played<Hunt<T>> {
  const called = callShot(fleet, shots, cell);
  return called.ok ? { ok: true, state: { fleet, shots: [...shots, called.shot] } } : called;
}

export function viewHunt<T extends Hull>({ fleet, shots }: Hunt<T>): HuntView<T> {
  const wrecks = fleet.filter((hull) => isSunk(hull, shots));
  return { shots, wrecks, isOver: wrecks.length === fleet.length };
}

/** A user's hunt as the site shows it. `best` is the fewest shots in which they have finished one. */
export type Solo = HuntView & { best: number | null };
