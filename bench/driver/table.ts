import type { Seat } from '../../lib/games/seat';
import type { Move } from './scripts';

export interface Listener {
  /** The seat has heard of a step: a match's start, or a move. */
  heard(seat: Seat): void;
  fail(error: Error): void;
}

/** Two players in a room, whatever the server and its protocol. */
export interface Table {
  /** A match starts once both seats are ready. */
  ready(seat: Seat): void;
  send(move: Move): void;
  /** Connects a spectator, which hears of every step from now on. */
  watch?(heard: (frame: Buffer) => void): Promise<void>;
}

export type SeatTable = (listener: Listener) => Promise<Table>;

/** For protocols in which one side starts a match for both. */
export function whenBothReady(start: () => Promise<void>, listener: Listener): Table['ready'] {
  let count = 0;
  return () => {
    if (++count % 2 === 0) start().catch((error: unknown) => listener.fail(error as Error));
  };
}
