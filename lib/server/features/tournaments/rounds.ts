/** A Swiss between two rounds. */

import { INITIAL_ELO } from '../../../match/elo';
import type { Encounter } from '../../../tournament/encounters';
import { playersOf } from '../../../tournament/meeting';
import type { Round } from '../../../tournament/swiss-pairing';
import type { Db } from '../../platform/db/db';
import { jsonRows, readerOn } from '../../platform/db/json-rows';
import { lockRows } from '../../platform/db/locks';
import { query, transact } from '../../platform/db/query';
import { ALWAYS, insertRows, sql } from '../../platform/db/sql';
import type { Needs } from '../feature';
import type { Field } from './field';
import { readStandings } from './standings';

/** The highest rated first. */
function readSeeding(db: Db, tournamentId: string, game: string): Promise<{ userId: string }[]> {
  return jsonRows(
    db,
    sql`SELECT "userId", coalesce((SELECT elo FROM "Rating" WHERE "userId" = e."userId" AND game = ${game}), ${INITIAL_ELO}::int) AS elo
      FROM "Entrant" e WHERE "tournamentId" = ${tournamentId} ORDER BY elo DESC, "userId"`,
  );
}

/** Pairs those who have not withdrawn, in another thread. Null if no pairing is left. */
export async function pairRound(
  { db, threads }: Needs<'db' | 'threads'>,
  field: Field,
): Promise<Round | null> {
  const { standings, encounters } = await readStandings(readerOn(db), field.tournament);
  const byId = new Map(standings.map((row) => [row.userId, row]));
  const seeding = await readSeeding(db, field.tournament.id, field.tournament.settings.game);
  const players = seeding.flatMap(({ userId }) => {
    const [player, row] = [field.players.get(userId), byId.get(userId)];
    if (!player?.active || !row) return [];
    const { firsts, blockedIds } = player;
    const met = encounters?.get(userId) ?? new Map<string, Encounter>();
    // The games were read in order, and no pair has two.
    const [opponentIds, lastSeat] = [[...met.keys()], [...met.values()].at(-1)?.seat ?? null];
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
  // Lists show the last paired first, and so the leaders' games on top.
  const rows = games.map((game) => ({ ...game, tournamentId, round })).reverse();
  await field.change((claim) =>
    transact(db, async (tx) => {
      await lockRows(tx, 'Tournament', tournamentId);
      if (!(await field.areActive(tx, userIds)) || !(await claim(tx, { round, nextRoundAt: null })))
        return false;
      await query(tx, insertRows('Pairing', rows, ALWAYS));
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
