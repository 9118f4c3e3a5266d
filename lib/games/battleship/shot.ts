import { cellIndex } from '../cell';
import type { Broken } from '../game';
import { covers, lengthOf, SEA, type Hull, type Ship } from './ships';

/** A shot as it is called out to everyone. */
export interface Shot {
  cell: string;
  result: 'miss' | 'hit' | 'sunk';
  ship?: Ship;
}

export function isSunk(hull: Hull, shots: readonly Pick<Shot, 'cell'>[]): boolean {
  return shots.filter(({ cell }) => covers(hull, cell)).length === lengthOf(hull);
}

/** Judges a shot at a fleet, after those already fired at it. `target` is the ship that it found, and is secret. */
export function callShot<T extends Hull>(
  fleet: readonly T[],
  fired: readonly Shot[],
  cell: string,
  nameOnHit = false,
): { ok: true; shot: Shot; target: T | undefined } | Broken {
  if (cellIndex(cell, SEA) === null) return { ok: false, rule: 'off-sea' };
  if (fired.some((shot) => shot.cell === cell)) return { ok: false, rule: 'already-shot' };

  const target = fleet.find((hull) => covers(hull, cell));
  const sinks = target !== undefined && isSunk(target, [...fired, { cell }]);
  const shot: Shot = { cell, result: sinks ? 'sunk' : target ? 'hit' : 'miss' };
  if (target && 'ship' in target && (sinks || nameOnHit)) shot.ship = target.ship;
  return { ok: true, shot, target };
}
