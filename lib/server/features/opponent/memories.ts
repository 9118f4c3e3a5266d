import type { Lessons } from '../../../games/ai';
import { opponent, type Seat } from '../../../games/seat';
import { cacheOf } from '../../platform/base/cache';
import type { Db } from '../../platform/db/db';
import { historyOf } from '../../play/match-state/history';
import type { LiveMatch } from '../../play/match-state/live-match';
import { PastGames } from './past-games';

const KEPT_MEMORIES = 500;

/**
 * What the built-in opponent remembers between its turns, so that a late turn costs what an early one does. It is a
 * cache: after a restart, or a turn that another node took, the same memory is made again from the lessons.
 */
export class Memories {
  /** `n` is the action that the memory is ready for. */
  private readonly kept = cacheOf<{ n: number; memory: unknown }>(KEPT_MEMORIES);
  private readonly pastGames: PastGames;

  constructor(db: Db) {
    this.pastGames = new PastGames(db);
  }

  /** The memory for the turn in hand, if there is one. It is given once, as thinking changes it. */
  take({ id, state }: LiveMatch, seat: Seat): unknown {
    const kept = this.kept.get(id);
    this.forget(id);
    return kept?.n === state.n[seat] ? kept.memory : undefined;
  }

  keep({ id, state }: LiveMatch, n: number, memory: unknown): void {
    if (memory !== undefined && state.status === 'playing') this.kept.set(id, { n, memory });
  }

  forget(matchId: string): void {
    this.kept.delete(matchId);
  }

  async lessons(match: LiveMatch, seat: Seat): Promise<Lessons<object, object>> {
    const history = await historyOf(match, seat);
    return { history, past: await this.pastGames.before(match, opponent(seat)) };
  }
}
