import type { Seat } from '../../games/seat';
import { deadline } from '../../match/clock';
import type { Outage } from '../../match/outage';
import type { MatchState } from '../../match/state';
import type { LaterStep, Step } from '../../match/step';
import type { Transaction } from '../db/database';
import type { Step as StoredStep } from '../db/generated/client';

export interface StepRow {
  matchId: string;
  seq: number;
  type: Step['type'];
  seat?: Seat | null;
  action?: object;
  at: Date;
  spentMs: number;
  toAct: Seat[];
  dueAt: Date | null;
}

export function dateOrNull(time: number | null): Date | null {
  return time === null ? null : new Date(time);
}

export function toRow(matchId: string, step: Step, after: MatchState, outages: readonly Outage[]): StepRow {
  return {
    matchId,
    ...step,
    at: new Date(step.at),
    toAct: [...after.toAct],
    dueAt: dateOrNull(deadline(after, outages)),
  };
}

/** Rows come only from `toRow`, so they are trusted to have its shape. */
export function fromRow({ seq, at, spentMs, type, seat, action }: StoredStep): LaterStep {
  return { seq, at: at.getTime(), spentMs, type, seat, ...(action === null ? {} : { action }) } as LaterStep;
}

/** False when another writer has taken this `seq`. */
export async function insertStep(db: Transaction, row: StepRow): Promise<boolean> {
  const { count } = await db.step.createMany({ data: row, skipDuplicates: true });
  return count === 1;
}
