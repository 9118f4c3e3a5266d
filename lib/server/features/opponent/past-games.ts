import type { PastGame } from '../../../games/ai';
import type { Seat } from '../../../games/seat';
import { cacheOf } from '../../platform/base/cache';
import type { Db } from '../../platform/db/db';
import type { LiveMatch } from '../../play/match-state/live-match';
import { loadMatch } from '../../play/match-state/load';
import { latestMatches } from '../../play/match-state/past-matches';

export const MOST_PAST_GAMES = 20;
/** A longer match is passed over, which bounds what a first turn reads. Every game of Battleship is shorter. */
export const MOST_STEPS = 250;
const CACHED_ENDINGS = 1000;

type FinalView = Omit<PastGame<object, object>, 'seat'>;

/** A player's latest finished games, as a spectator sees them. An ending never changes, so it is read once. */
export class PastGames {
  private readonly endings = cacheOf<FinalView>(CACHED_ENDINGS);

  constructor(private readonly db: Db) {}

  /** Those of the same game that the player in `seat` had finished when `match` began, oldest first. */
  async before(match: LiveMatch, seat: Seat): Promise<PastGame<object, object>[]> {
    const past: PastGame<object, object>[] = [];
    const userId = match.players[seat].id;
    const until = { endedAt: { lte: new Date(match.startedAt) } };
    const latest = await latestMatches(this.db, userId, [match.settings.game], until, MOST_PAST_GAMES);
    // One at a time, so that other matches' steps get to the database in between.
    for (const { id, players } of latest) {
      const ending = this.endings.get(id) ?? (await this.read(id));
      if (ending) past.unshift({ ...ending, seat: players[0].id === userId ? 0 : 1 });
    }
    return past;
  }

  private async read(id: string): Promise<FinalView | null> {
    const isLong = await this.db.step.count({ where: { matchId: id, seq: MOST_STEPS + 1 } });
    const match = isLong ? null : await loadMatch(this.db, id);
    if (!match) return null;

    const { game, options } = match.terms;
    const ending = { options, view: game.view(match.state.position, 'spectator') };
    this.endings.set(id, ending);
    return ending;
  }
}
