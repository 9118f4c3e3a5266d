import { LRUCache } from 'lru-cache';
import type { PastGame } from '../../../games/ai';
import { SEATS, type Seat } from '../../../games/seat';
import type { Db } from '../../platform/db/db';
import type { LiveMatch } from '../../play/match-state/live-match';
import { loadMatch } from '../../play/match-state/load';

export const MOST_PAST_GAMES = 20;
/** A longer match is passed over, which bounds what a first turn reads. Every game of Battleship is shorter. */
export const MOST_STEPS = 250;
const CACHED_ENDINGS = 1000;

type Ending = Omit<PastGame<object, object>, 'seat'>;

/** A player's latest finished games, as a spectator sees them. An ending never changes, so it is read once. */
export class PastGames {
  private readonly endings = new LRUCache<string, Ending>({ max: CACHED_ENDINGS });

  constructor(private readonly db: Db) {}

  /** Those of the same game that the player in `seat` had finished when `match` began, oldest first. */
  async before(match: LiveMatch, seat: Seat): Promise<PastGame<object, object>[]> {
    const past: PastGame<object, object>[] = [];
    // One at a time, so that other matches' steps get to the database in between.
    for (const { id, sat } of await this.latest(match, match.players[seat].id)) {
      const ending = this.endings.get(id) ?? (await this.read(id));
      if (ending) past.unshift({ ...ending, seat: sat });
    }
    return past;
  }

  private async latest(
    { settings, startedAt }: LiveMatch,
    userId: string,
  ): Promise<{ id: string; sat: Seat }[]> {
    const bySeat = SEATS.map(async (sat) => {
      const rows = await this.db.match.findMany({
        where: {
          ...(sat === 0 ? { player0Id: userId } : { player1Id: userId }),
          game: settings.game,
          status: 'over',
          endedAt: { lte: new Date(startedAt) },
        },
        orderBy: [{ endedAt: 'desc' }, { id: 'desc' }],
        take: MOST_PAST_GAMES,
        select: { id: true, endedAt: true },
      });
      return rows.map((row) => ({ ...row, sat }));
    });
    return (await Promise.all(bySeat))
      .flat()
      .sort((a, b) => Number(b.endedAt) - Number(a.endedAt))
      .slice(0, MOST_PAST_GAMES);
  }

  private async read(id: string): Promise<Ending | null> {
    const isLong = await this.db.step.count({ where: { matchId: id, seq: MOST_STEPS + 1 } });
    const match = isLong ? null : await loadMatch(this.db, id);
    if (!match) return null;

    const { game, options } = match.terms;
    const ending = { options, view: game.view(match.state.position, 'spectator') };
    this.endings.set(id, ending);
    return ending;
  }
}
