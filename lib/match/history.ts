import type { AnyGame } from '../games/game';
import type { Seat, Viewer } from '../games/seat';
import type { MatchState } from './state';
import type { Step } from './step';

export interface HistoryEntry {
  seq: number;
  at: string;
  type: Step['type'];
  seat: Seat | null;
  action?: object;
}

/** Shows a log's steps, given in order, as a viewer may see them now that the game stands at `position`. */
export function stepViewer(game: AnyGame, position: unknown, viewer: Viewer): (step: Step) => HistoryEntry {
  const counts: [number, number] = [0, 0];
  return (step) => {
    const seat = step.type === 'start' ? null : step.seat;
    const entry: HistoryEntry = { seq: step.seq, at: new Date(step.at).toISOString(), type: step.type, seat };
    if (step.type !== 'action') return entry;
    const turn = { seat: step.seat, n: counts[step.seat]++, action: step.action };
    entry.action = game.viewAction(position, turn, viewer);
    return entry;
  };
}

/** The action that the seat sent under `n`, even if it has been taken back since. */
export function nthAction(
  log: readonly Step[],
  { takebacks }: MatchState,
  seat: Seat,
  n: number,
): object | undefined {
  const usedUp = takebacks?.usedUp[seat] ?? [];
  if (usedUp.includes(n)) return undefined;
  const index = n - usedUp.filter((each) => each < n).length;
  return log.filter((step) => step.type === 'action').filter((step) => step.seat === seat)[index]?.action;
}
