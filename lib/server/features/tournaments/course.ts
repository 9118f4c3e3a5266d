/** Changes to the course of a tournament. Each runs under its lock, and voids whatever a director has planned meanwhile. */
import { SEATS } from '../../../games/seat';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import { playersOf } from '../../../tournament/meeting';
import { awarded, totalled, type Decision } from '../../../tournament/scoring';
import type { OpenTransaction, Transaction } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import type { Needs } from '../feature';
import { settlePlaces } from './places';
import { cellsOf, type TournamentRecord } from './record';
import { scoreOf } from './results';

async function overrule(
  tx: Transaction,
  id: string,
  data: Prisma.TournamentUpdateManyMutationInput = {},
): Promise<Result<unknown>> {
  return ok(await tx.tournament.updateMany({ where: { id }, data: { ...data, rev: { increment: 1 } } }));
}

/** No game starts while it is paused, and those in play go on. A Swiss that resumes has its whole rest again. */
export async function setPaused(
  tx: Transaction,
  tournament: TournamentRecord,
  paused: boolean,
): Promise<Result<unknown>> {
  return tournament.paused === paused ? ok(null) : overrule(tx, tournament.id, { paused, nextRoundAt: null });
}

/**
 * Games with no outcome are struck out. Their matches go on, and count for ratings alone. The bye of their round goes with
 * them, or its holder would gain a win on all who were still playing.
 */
async function close(
  tx: Transaction,
  { id, round }: TournamentRecord,
  status: 'finished' | 'cancelled',
): Promise<Result<unknown>> {
  const struck = await tx.pairing.deleteMany({ where: { tournamentId: id, outcome: null } });
  if (struck.count > 0)
    await tx.entrant.updateMany({
      where: { tournamentId: id, byeRound: round },
      data: { byeRound: null, wins: { decrement: 1 } },
    });
  return overrule(tx, id, { status, paused: false, nextRoundAt: null });
}

export function callOff(tx: Transaction, tournament: TournamentRecord): Promise<Result<unknown>> {
  return close(tx, tournament, 'cancelled');
}

/** Ends it with the standings as they are. */
export async function finish(
  needs: Needs<'now' | 'push'>,
  tx: OpenTransaction,
  tournament: TournamentRecord,
): Promise<Result<unknown>> {
  const closed = await close(tx, tournament, 'finished');
  await settlePlaces(needs, tx, tournament);
  return closed;
}

/**
 * Changes how a decided game counts, and gives how it counted before. The standings follow, and so do the places of a
 * finished tournament. Its match and the ratings stay. With no score, it counts as a game that was not played out.
 */
export async function correct(
  needs: Needs<'now' | 'push'>,
  tx: OpenTransaction,
  tournament: TournamentRecord,
  pairingId: number,
  { outcome, score }: Decision,
): Promise<Result<Decision>> {
  const tournamentId = tournament.id;
  const game = await tx.pairing.findFirst({ where: { id: pairingId, tournamentId } });
  if (!game?.outcome) return refuse('result-not-found');
  const before = { outcome: game.outcome, score: scoreOf(game) };
  const after = { outcome, score: score ?? awarded(outcome, cellsOf(tournament)) };
  await tx.pairing.update({
    where: { id: game.id },
    data: { outcome, score: [...(after.score ?? [])], corrected: true, forfeit: game.forfeit && !score },
  });
  for (const seat of SEATS) {
    const where = { tournamentId_userId: { tournamentId, userId: playersOf(game)[seat] } };
    const without = totalled(await tx.entrant.findUniqueOrThrow({ where }), seat, before, -1);
    await tx.entrant.update({ where, data: totalled(without, seat, after) });
  }
  await overrule(tx, tournamentId);
  if (tournament.status === 'finished') await settlePlaces(needs, tx, tournament);
  return ok(before);
}
