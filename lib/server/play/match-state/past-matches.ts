import { GAME_NAMES, type GameName } from '../../../games/registry';
import type { Seat } from '../../../games/seat';
import type { MatchResult } from '../../../match/state';
import type { PastMatch, PastMatchPage, PastMatchQuery } from '../../../protocol/players';
import { cursorAt, olderThan, PAGE_AND_ONE, pageOf } from '../../platform/db/cursor';
import type { Db } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { headOf, ratingsOf, WITH_PLAYERS } from './match-row';

const NEWEST_FIRST = [{ endedAt: 'desc' }, { id: 'desc' }] satisfies Prisma.MatchOrderByWithRelationInput[];
const WITH_DETAILS = { ...WITH_PLAYERS, ratingChanges: true } as const;

function present(row: Prisma.MatchGetPayload<{ include: typeof WITH_DETAILS }>): PastMatch {
  const head = headOf(row);
  const { id, settings, players, unrated } = head;
  return {
    id,
    game: settings.game,
    settings,
    players,
    result: { winner: row.winner as Seat | null, reason: row.reason as MatchResult['reason'] },
    unrated,
    ratings: ratingsOf(head, row.ratingChanges),
    endedAt: (row.endedAt ?? row.startedAt).toISOString(),
  };
}

/** The index orders one seat of one game, so a page is the newest of the first page of each. */
export async function listPastMatches(
  db: Db,
  userId: string,
  { game, cursor }: PastMatchQuery,
): Promise<PastMatchPage> {
  const page = { orderBy: NEWEST_FIRST, take: PAGE_AND_ONE };
  const newestOf = (name: GameName, seat: 'player0Id' | 'player1Id'): Promise<{ id: string }[]> =>
    db.match.findMany({
      where: { [seat]: userId, game: name, status: 'over', ...olderThan('endedAt', cursor) },
      select: { id: true },
      ...page,
    });
  const candidates = await Promise.all(
    (game ? [game] : GAME_NAMES).flatMap((name) => [
      newestOf(name, 'player0Id'),
      newestOf(name, 'player1Id'),
    ]),
  );
  const rows = await db.match.findMany({
    where: { id: { in: candidates.flat().map(({ id }) => id) } },
    include: WITH_DETAILS,
    ...page,
  });

  const [matches, next] = pageOf(rows.map(present), ({ endedAt, id }) => cursorAt(new Date(endedAt), id));
  return { matches, next };
}
