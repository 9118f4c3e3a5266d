/**
 * A takeback undoes its asker's last move and all after it. The log only grows: the undone moves stay in it, and so do
 * the request and its answer.
 */
import { withSeat, type Pair, type Seat } from '../games/seat';

/** For each player in a match. It bounds the log, and how long one can pester the other. */
export const MOST_TAKEBACK_REQUESTS = 100;

export const TAKEBACK_OUTCOMES = ['accepted', 'declined', 'withdrawn'] as const;

/** A move that is on the board, with the position and the clocks from before it. */
export interface UndoableMove {
  seat: Seat;
  position: unknown;
  leftMs: Pair<number> | null;
}

export interface Takebacks {
  /** Oldest first. */
  moves: readonly UndoableMove[];
  /** The seat whose request is open. */
  asker: Seat | null;
  /** How many requests each seat has made. */
  requests: Pair<number>;
  /** How the latest request was answered, and by which step. */
  answer: { seq: number; asker: Seat; outcome: (typeof TAKEBACK_OUTCOMES)[number] } | null;
  /** Each `n` that a seat lost by being on turn at a takeback. No action has it. */
  usedUp: Pair<readonly number[]>;
}

export const NO_TAKEBACKS_YET: Takebacks = {
  moves: [],
  asker: null,
  requests: [0, 0],
  answer: null,
  usedUp: [[], []],
};

export function withRequest(takebacks: Takebacks, asker: Seat): Takebacks {
  const { requests, asker: before } = takebacks;
  return before === asker
    ? takebacks
    : { ...takebacks, asker, requests: withSeat(requests, asker, requests[asker] + 1) };
}

/** `seat` withdraws its own request, or declines the other's. */
export function withoutRequest(takebacks: Takebacks, seat: Seat, seq: number): Takebacks {
  const { asker } = takebacks;
  if (asker === null) return takebacks;
  const outcome = seat === asker ? 'withdrawn' : 'declined';
  return { ...takebacks, asker: null, answer: { seq, asker, outcome } };
}

/** Playing on closes a request, which would otherwise undo more than was asked for. */
export function withMove(takebacks: Takebacks, move: UndoableMove): Takebacks {
  return { ...takebacks, asker: null, moves: [...takebacks.moves, move] };
}
