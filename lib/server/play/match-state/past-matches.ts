import { GAME_NAMES, type GameName } from '../../../games/registry';
import type { Seat } from '../../../games/seat';
import type { MatchResult } from '../../../match/state';
import type { PastMatch, PastMatchQuery } from '../../../protocol/players';
import { inTurn } from '../../platform/base/slices';
import { cursorAt, olderThan, PAGE_AND_ONE, pageOf } from '../../platform/db/cursor';
import type { Db } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { optionsOf } from './live-match';
import { headOf, ratingsOf, WITH_PLAYERS } from './match-row';

const NEWEST_FIRST = [{ endedAt: 'desc' }, { id: 'desc' }] satisfies Prisma.MatchOrderByWithRelationInput[];
const WITH_DETAILS = { ...WITH_PLAYERS, ratingChanges: true } as const;

function present(row: Prisma.MatchGetPayload<{ include: typeof WITH_DETAILS }>): PastMatch {
  const head = headOf(row);
  const { id, settings, players, unrated } = head;
  return {
    id,
    game: settings.game,
    settings: { ...settings, options: optionsOf(head) },
    players,
    result: { winner: row.winner as Seat | null, reason: row.reason as MatchResult['reason'] },
    unrated,
    ratings: ratingsOf(head, row.ratingChanges),
    endedAt: (row.endedAt ?? row.startedAt).toISOString(),
  };
}

/** A user, or a user against one opponent. */
export type Sides = string | { userId: string; opponentId?: string };

/** The two ways in which they can sit. */
export function seatsOf(sides: Sides): Prisma.MatchWhereInput[] {
  const { userId, opponentId } = typeof sides === 'string' ? { userId: sides } : sides;
  return [
    { player0Id: userId, player1Id: opponentId },
    { player0Id: opponentId, player1Id: userId },
  ];
}

/**
 * A user's latest finished matches, newest first. The index orders one seat of one game, so they are the newest of the
 * latest of each.
 */
export async function latestMatches(
  db: Db,
  sides: Sides,
  games: readonly GameName[],
  where: Prisma.MatchWhereInput,
  take = PAGE_AND_ONE,
): Promise<PastMatch[]> {
  const page = { orderBy: NEWEST_FIRST, take };
  const ids: string[] = [];
  // One query at a time, so that no move waits behind all six.
  for (const game of games) {
    for (const seat of seatsOf(sides)) {
      const own = { ...seat, game, status: 'over', ...where } satisfies Prisma.MatchWhereInput;
      const latest = await db.match.findMany({ where: own, select: { id: true }, ...page });
      ids.push(...latest.map(({ id }) => id));
    }
  }
  return (await db.match.findMany({ where: { id: { in: ids } }, include: WITH_DETAILS, ...page })).map(
    present,
  );
}

/** Those of some matches that have a result, in the order given. */
export async function finishedMatches(db: Db, ids: string[]): Promise<PastMatch[]> {
  const rows = await db.match.findMany({ where: { id: { in: ids }, status: 'over' }, include: WITH_DETAILS });
  return rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).map(present);
}

function cursorOf({ endedAt, id }: PastMatch): string {
  return cursorAt(new Date(endedAt), id);
}

export async function listPastMatches(
  db: Db,
  sides: Sides,
  { game, cursor }: Omit<PastMatchQuery, 'opponent'>,
): Promise<{ matches: PastMatch[]; next: string | null }> {
  const rows = await latestMatches(db, sides, game ? [game] : GAME_NAMES, olderThan('endedAt', cursor));
  const [matches, next] = pageOf(rows, cursorOf);
  return { matches, next };
}

/** All of a user's finished matches, newest first. */
export async function* pastMatchPages(
  db: Db,
  sides: Sides,
  games: readonly GameName[],
): AsyncGenerator<PastMatch[]> {
  let cursor: string | undefined;
  do {
    const older = olderThan('endedAt', cursor);
    const [matches, next] = pageOf(await inTurn(() => latestMatches(db, sides, games, older)), cursorOf);
    yield matches;
    cursor = next ?? undefined;
  } while (cursor !== undefined);
}
