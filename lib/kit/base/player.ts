import type { Seat } from '../../games/seat';
import type { Match } from '../../protocol/resources';

/** A match as the seat that is to act sees it. */
export type Turn = Match & { you: Seat };

/** One running program, which plays one game at a time. After any `Fault` it is closed, and another is started. */
export interface Player {
  /** Gets ready for a game with these options, or throws a `Fault`. No clock runs meanwhile. */
  prepare(options: object): Promise<void>;
  /** Its action, which nobody has checked yet. */
  act(turn: Turn, limitMs: number): Promise<unknown>;
  readonly hasEnded: boolean;
  /** Its last lines, from both of its outputs. */
  readonly output: readonly string[];
  /** Gives the seconds of processor time that it has used, where the system tells. */
  close(): Promise<number | null>;
}

/** What a program is told of its clock. A clock of days is left out, or an engine would think for hours. */
export function timeOf({ clock, settings, you }: Turn): { leftMs: number; isForOneMove: boolean } | null {
  if (!clock || !settings.clock || settings.clock.daysPerMove !== undefined) return null;
  return { leftMs: clock.leftMs[you], isForOneMove: settings.clock.secondsPerMove !== undefined };
}
