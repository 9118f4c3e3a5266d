import { refuseField } from '../../../protocol/parse';
import { mapResult, ok, refuse, type Refusal, type Result } from '../../../protocol/refusal';
import { playersOf } from '../../../tournament/meeting';
import { awarded, type Decision } from '../../../tournament/scoring';
import type { OpenTransaction } from '../../platform/db/db';
import { participantIds } from './access';
import { scoreEnded, type StepNeeds } from './advance';
import { begin } from './begin';
import { callOff, correct, finish, setPaused } from './course';
import { direct, writeLog, type DirectorsDesk } from './log';
import { cellsOf, isOver, type Desk, type TournamentRecord } from './record';
import { scoreOf } from './results';
import { NOT_WEEKLY } from './terms';

/** Cancels a tournament that too few have joined by its start. A weekly one is held again all the same. */
export async function callOffUnplayed(
  desk: Desk,
  tx: OpenTransaction,
  tournament: TournamentRecord,
): Promise<Result<unknown>> {
  const notice = { news: 'tooFew', userIds: await participantIds(tx, tournament) } as const;
  await writeLog(desk, tx, tournament, null, { facts: { kind: 'too-few' }, notice });
  return callOff(tx, tournament);
}

function unlessRunning({ status }: TournamentRecord): Refusal | null {
  if (status === 'running') return null;
  return refuse(status === 'scheduled' ? 'tournament-not-started' : 'tournament-over');
}

function refusalOfScore({ outcome, score }: Decision, cells: number | null): Refusal | null {
  if (!score) return null;
  const [first, second] = score;
  const fits = { first: first > second, second: second > first, tie: first === second, neither: false };
  if (!fits[outcome]) return refuseField(['score'], 'scoreAndOutcome');
  return cells === null || first + second === cells ? null : refuseField(['score'], 'scoreAndBoard');
}

/** What directors can do to the course of a tournament. */
export class Controls {
  constructor(private readonly desk: DirectorsDesk & StepNeeds) {}

  start(id: string, userId: string): Promise<Result<unknown>> {
    return direct(this.desk, id, userId, async (tx, tournament) => {
      if (tournament.status !== 'scheduled')
        return refuse(isOver(tournament) ? 'tournament-over' : 'tournament-started');
      return mapResult(await begin(tx, tournament, this.desk.now()), () => ({ facts: { kind: 'start' } }));
    });
  }

  setPaused(id: string, userId: string, paused: boolean): Promise<Result<unknown>> {
    return direct(this.desk, id, userId, async (tx, tournament) =>
      mapResult(unlessRunning(tournament) ?? (await setPaused(tx, tournament, paused)), (changed) =>
        changed === null ? null : { facts: { kind: paused ? 'pause' : 'resume' } },
      ),
    );
  }

  async end(id: string, userId: string): Promise<Result<unknown>> {
    await scoreEnded(this.desk, id);
    return direct(this.desk, id, userId, async (tx, tournament) =>
      mapResult(unlessRunning(tournament) ?? (await finish(this.desk, tx, tournament)), () => ({
        facts: { kind: 'end' },
      })),
    );
  }

  /** To cancel a weekly tournament before its start ends the series. */
  cancel(id: string, userId: string): Promise<Result<unknown>> {
    return direct(this.desk, id, userId, async (tx, tournament) => {
      if (isOver(tournament)) return refuse('tournament-over');
      await tx.tournament.updateMany({ where: { id, status: 'scheduled' }, data: NOT_WEEKLY });
      await callOff(tx, tournament);
      return ok({
        facts: { kind: 'cancel' },
        notice: { news: 'cancelled', userIds: await participantIds(tx, tournament) },
      });
    });
  }

  correct(id: string, userId: string, result: string, decision: Decision): Promise<Result<unknown>> {
    return direct(this.desk, id, userId, async (tx, tournament) => {
      if (tournament.status === 'cancelled') return refuse('tournament-over');
      const where = { id: Number(result), tournamentId: id };
      const game = /^\d{1,9}$/.test(result) ? await tx.pairing.findFirst({ where }) : null;
      if (!game?.outcome) return refuse('result-not-found');
      const cells = cellsOf(tournament);
      const misfit = refusalOfScore(decision, cells);
      if (misfit) return misfit;
      const { outcome } = decision;
      const after = { outcome, score: decision.score ?? awarded(outcome, cells) };
      if (outcome === game.outcome && String(after.score) === String(scoreOf(game))) return ok(null);

      const playerIds = [...playersOf(game)];
      return mapResult(await correct(this.desk, tx, tournament, game.id, decision), (before) => ({
        facts: { kind: 'correct', resultId: game.id, before, after },
        playerIds,
        notice: { news: 'corrected', userIds: playerIds },
      }));
    });
  }
}
