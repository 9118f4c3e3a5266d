/** A Swiss between two rounds. */
import type { Seat } from '../../../games/seat';
import { INITIAL_ELO } from '../../../match/elo';
import { playersOf } from '../../../tournament/meeting';
import type { Round } from '../../../tournament/swiss-pairing';
import type { Db } from '../../platform/db/db';
import { jsonRows } from '../../platform/db/json-rows';
import { lockRows } from '../../platform/db/locks';
import { query, transact } from '../../platform/db/query';
import { ALWAYS, insertRows, sql } from '../../platform/db/sql';
import type { Needs } from '../feature';
import type { Field } from './field';
import { readStandings } from './standings';

interface Seeding {
  userId: string;
  elo: number;
  lastSeat: Seat | null;
}

function readSeedings(db: Db, { tournament }: Field): Promise<Seeding[]> {
  return jsonRows(
    db,
    sql`SELECT e."userId", coalesce(elo, ${INITIAL_ELO}::int) AS elo, last.seat AS "lastSeat" FROM "Entrant" e
      LEFT JOIN "Rating" r ON r."userId" = e."userId" AND game = ${tournament.settings.game}
      LEFT JOIN (
        SELECT DISTINCT ON (player) player, seat FROM "Pairing", LATERAL (VALUES ("firstId", 0), ("secondId", 1)) s (player, seat)
        WHERE "tournamentId" = ${tournament.id} ORDER BY player, round DESC
      ) last ON player = e."userId"
      WHERE e."tournamentId" = ${tournament.id} ORDER BY elo DESC, e."userId"`,
  );
}

/** Pairs those who have not withdrawn, in another thread. Null if no pairing is left. */
export async function pairRound(
  { db, threads }: Needs<'db' | 'threads'>,
  field: Field,
): Promise<Round | null> {
  const { standings, encounters } = await readStandings(db, field.tournament);
  const byId = new Map(standings.map((row) => [row.userId, row]));
  const players = (await readSeedings(db, field)).flatMap(({ userId, lastSeat }) => {
    const [player, row] = [field.players.get(userId), byId.get(userId)];
    if (!player?.active || !row) return [];
    const { firsts, blockedIds } = player;
    const opponentIds = [...(encounters?.get(userId)?.keys() ?? [])];
    const { rank, points, byeRound } = row;
    return { userId, rank, points, firsts, lastSeat, blockedIds, opponentIds, hasHadBye: byeRound !== null };
  });
  // The sort is stable, so ratings order those who share a rank.
  return threads.pairRound(players.sort((a, b) => a.rank - b.rank));
}

/** Stores a round with its bye, unless one of its players has withdrawn while it was paired. */
export async function storeRound({ db }: Needs<'db'>, field: Field, { games, byeId }: Round): Promise<void> {
  const { id: tournamentId, round: last } = field.tournament;
  const round = last + 1;
  const userIds = games.flatMap(playersOf).concat(byeId ?? []);
  await field.change((claim) =>
    transact(db, async (tx) => {
      await lockRows(tx, 'Tournament', tournamentId);
      if (!(await field.areActive(tx, userIds)) || !(await claim(tx, { round, nextRoundAt: null })))
        return false;
      await query(
        tx,
        insertRows(
          'Pairing',
          games.map((game) => ({ ...game, tournamentId, round })),
          ALWAYS,
        ),
      );
      if (byeId !== null)
        await tx.entrant.updateMany({
          where: { tournamentId, userId: byeId },
          data: { byeRound: round, wins: { increment: 1 } },
        });
      return true;
    }),
  );
}

/**
 * Whether it is known before the rest that no round can follow it. Someone who has withdrawn may yet return, and a
 * field can always be paired while each player has met under half of it.
 */
export async function isPlayedOut(needs: Needs<'db' | 'threads'>, field: Field): Promise<boolean> {
  const players = [...field.players.values()];
  const isSmall = players.length <= 2 * (field.tournament.round + 1);
  return isSmall && players.every(({ active }) => active) && (await pairRound(needs, field)) === null;
}
