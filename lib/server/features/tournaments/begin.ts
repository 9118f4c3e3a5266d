import { ok, refuse, type Result } from '../../../protocol/refusal';
import { FORMATS } from '../../../tournament/formats';
import type { Transaction } from '../../platform/db/db';
import { query } from '../../platform/db/query';
import { ALWAYS, insertRows } from '../../platform/db/sql';
import type { TournamentRecord } from './record';

/** Sets a scheduled tournament running, with the games that its format draws. */
export async function begin(
  tx: Transaction,
  { id, format, gamesPerPair }: TournamentRecord,
  now: number,
): Promise<Result<unknown>> {
  // Ids are random, so their order is a draw.
  const entrants = await tx.entrant.findMany({
    where: { tournamentId: id },
    select: { userId: true },
    orderBy: { userId: 'asc' },
  });
  if (entrants.length < FORMATS[format].leastEntrants) return refuse('too-few-entrants');
  const games = FORMATS[format].draw(
    entrants.map(({ userId }) => userId),
    gamesPerPair ?? 1,
  );
  await query(
    tx,
    insertRows(
      'Pairing',
      games.map((game) => ({ ...game, tournamentId: id })),
      ALWAYS,
    ),
  );
  return ok(
    await tx.tournament.updateMany({ where: { id }, data: { status: 'running', startsAt: new Date(now) } }),
  );
}
