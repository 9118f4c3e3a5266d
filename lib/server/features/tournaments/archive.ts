import type { GameName } from '../../../games/registry';
import type { PastMatch } from '../../../protocol/players';
import { mapResult, ok, refuse, type Result } from '../../../protocol/refusal';
import type { Settings } from '../../../protocol/settings';
import type { PlayerCard, TrophyPage } from '../../../protocol/standings';
import { originOf } from '../../../room/origin';
import { FORMATS } from '../../../tournament/formats';
import { PODIUM } from '../../../tournament/ranking';
import { MOST_GAMES_PER_PAIR } from '../../../tournament/round-robin';
import { findUser } from '../../people/users/users';
import { isId } from '../../platform/base/ids';
import { inTurn } from '../../platform/base/slices';
import { cursorAt, olderThan, PAGE_AND_ONE, pageOf } from '../../platform/db/cursor';
import { sql } from '../../platform/db/sql';
import { finishedMatches } from '../../play/match-state/past-matches';
import type { Needs } from '../feature';
import { visibleTo } from './access';
import { findTournament, toRecord, WITH_CREATOR } from './record';
import { listPairings } from './results';

/** Only an arena gives a player more. */
const MOST_ON_A_CARD = (FORMATS['round-robin'].mostEntrants - 1) * MOST_GAMES_PER_PAIR;

interface Games {
  tournamentId: string;
  stem: string;
  game: GameName;
  pages: AsyncIterable<PastMatch[]>;
}

/** What tournaments leave behind, for those who may see them. */
export class Archive {
  constructor(private readonly needs: Needs<'db' | 'moderators'>) {}

  async card(tournamentId: string, userId: string): Promise<Result<PlayerCard>> {
    const tournament = await findTournament(this.needs.db, tournamentId);
    if (!tournament.ok) return tournament;
    const entrant =
      isId(userId) && (await this.needs.db.entrant.findFirst({ where: { tournamentId, userId } }));
    if (!entrant) return refuse('player-not-found');
    const isOwn = sql`${userId} IN ("firstId", "secondId")`;
    const games = await listPairings(this.needs.db, tournamentId, isOwn, MOST_ON_A_CARD);
    games.sort((a, b) => (a.round ?? 0) - (b.round ?? 0) || a.id - b.id);
    return ok({ games, byeRound: entrant.byeRound });
  }

  async games(tournamentId: string): Promise<Result<Games>> {
    return mapResult(await findTournament(this.needs.db, tournamentId), ({ name, settings }) => ({
      tournamentId,
      stem: name,
      game: settings.game,
      pages: this.matchPages(tournamentId),
    }));
  }

  /** Of the tournaments that the reader may see. */
  async trophies(name: string, readerId: string | null, cursor?: string): Promise<Result<TrophyPage>> {
    const user = await findUser(this.needs.db, name);
    if (!user.ok) return user;
    // As `hasTrophy` has it.
    const won = {
      userId: user.value.id,
      place: { lte: PODIUM.length },
      OR: [{ wins: { gt: 0 } }, { ties: { gt: 0 } }],
    };
    const rows = await this.needs.db.tournament.findMany({
      where: {
        status: 'finished',
        entrants: { some: won },
        AND: [await visibleTo(this.needs, readerId), olderThan('startsAt', cursor)],
      },
      include: {
        ...WITH_CREATOR,
        entrants: { where: won, select: { place: true } },
        _count: { select: { entrants: true } },
      },
      orderBy: [{ startsAt: 'desc' }, { id: 'desc' }],
      take: PAGE_AND_ONE,
    });
    const [page, next] = pageOf(rows, ({ startsAt, id }) => cursorAt(startsAt, id));
    const trophies = page.flatMap((row) => {
      const { id, name: title, format, settings, startsAt } = toRecord(row);
      const tournament = {
        id,
        name: title,
        format,
        game: settings.game,
        startsAt,
        entrants: row._count.entrants,
      };
      return row.entrants.flatMap(({ place }) => (place === null ? [] : { place, tournament }));
    });
    return ok({ trophies, next });
  }

  /** Null for a match of no tournament, or of one that has been removed or that the reader may not see. */
  async eventOf(settings: Settings, readerId: string | null): Promise<{ id: string; name: string } | null> {
    const origin = originOf(settings);
    if (origin.kind !== 'tournament') return null;
    return this.needs.db.tournament.findFirst({
      where: { id: origin.tournamentId, ...(await visibleTo(this.needs, readerId)) },
      select: { id: true, name: true },
    });
  }

  private async *matchPages(tournamentId: string): AsyncGenerator<PastMatch[]> {
    for (let after = 0; ;) {
      const games = await inTurn(() =>
        this.needs.db.pairing.findMany({
          where: { tournamentId, id: { gt: after }, matchId: { not: null } },
          select: { id: true, matchId: true },
          orderBy: { id: 'asc' },
          take: PAGE_AND_ONE,
        }),
      );
      const last = games.at(-1);
      if (!last) return;
      yield await inTurn(() =>
        finishedMatches(
          this.needs.db,
          games.flatMap(({ matchId }) => matchId ?? []),
        ),
      );
      after = last.id;
    }
  }
}
