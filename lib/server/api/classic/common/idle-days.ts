import type { ClassicApi } from '../../../platform/db/generated/client';
import { DAY_MS } from '../../../../match/durations';

/** A game with no move for this long is cleared. Finished games of Battleship are kept, for their users' lists. */
export const IDLE_DAYS: Record<ClassicApi, number> = { rps: 7, battleship: 30 };

/** The dates of a new game: nothing can fall due in its first day. */
export function newGameDates(now: number): { createdAt: Date; checkAt: Date } {
  return { createdAt: new Date(now), checkAt: new Date(now + DAY_MS) };
}
