import { ok, refuse, type Result } from '../../../protocol/refusal';
import { FORMATS } from '../../../tournament/formats';
import type { Transaction } from '../../platform/db/db';
import type { TournamentRecord } from './record';

/** Sets a scheduled tournament running, with the games that its format draws. */
export async function begin(
  tx: Transaction,
  { id, format }: TournamentRecord,
  now: number,
): Promise<Result<unknown>> {
  // Ids are random, so their order is a draw.
  const entrants = await tx.entrant.findMany({ where: { tournamentId: id }, orderBy: { userId: 'asc' } });
  if (entrants.length < FORMATS[format].leastEntrants) return refuse('too-few-entrants');
  const games = FORMATS[format].draw(entrants.map(({ userId }) => userId));
  await tx.pairing.createMany({ data: games.map((game) => ({ ...game, tournamentId: id })) });
  return ok(
    await tx.tournament.updateMany({ where: { id }, data: { status: 'running', startsAt: new Date(now) } }),
  );
}

export async function callOff(tx: Transaction, { id }: TournamentRecord): Promise<Result<unknown>> {
  return ok(await tx.tournament.updateMany({ where: { id }, data: { status: 'cancelled' } }));
}
