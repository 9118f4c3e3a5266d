import type { Seat } from '../../../games/seat';
import type { MatchState } from '../../../match/state';
import type { LaterStep, Step } from '../../../match/step';
import { allows } from '../../../room/origin';
import { ALWAYS, sql, timeOf, type Sql } from '../../platform/db/sql';
import type { MatchHead } from './live-match';

type FieldOf<Each> = Each extends unknown ? keyof Each : never;

/** A step with a new field does not compile until it has a column. */
export interface StoredStep extends Record<FieldOf<Step>, unknown> {
  seq: number;
  type: Step['type'];
  seat: Seat | null;
  action: object | null;
  at: number;
  spentMs: number;
  lagMs: number;
}

export interface StepRow extends StoredStep {
  matchId: string;
  /** Who is to act after this step. */
  toAct: readonly Seat[];
}

export function dateOrNull(time: number | null): Date | null {
  return time === null ? null : new Date(time);
}

export function toRow(matchId: string, step: Step, after: MatchState): StepRow {
  const { seq, type, at, spentMs } = step;
  const seat = 'seat' in step ? step.seat : null;
  const { action = null, lagMs = 0 } = step.type === 'action' ? step : {};
  return { matchId, seq, type, seat, action, at, spentMs, lagMs, toAct: after.toAct };
}

const COLUMNS = sql`
  r->>0, (r->1)::int, r->>2, (r->>3)::smallint, NULLIF(r->4, 'null'),
  ${timeOf(sql`r->5`)}, (r->6)::int, (r->7)::smallint, (r->>8)::smallint[]`;

/** Fails if another writer has taken a `seq`. Lists cost both ends less than the objects of `rowsOf` would. */
export function insertAllSteps(rows: readonly StepRow[], when = ALWAYS): Sql {
  const lists = rows.map(({ matchId, seq, type, seat, action, at, spentMs, lagMs, toAct }) => [
    matchId,
    seq,
    type,
    seat,
    action,
    at,
    spentMs,
    lagMs,
    `{${toAct.join()}}`,
  ]);
  return sql`
    INSERT INTO "Step" ("matchId", seq, type, seat, action, at, "spentMs", "lagMs", "toAct")
    SELECT ${COLUMNS} FROM jsonb_array_elements(${JSON.stringify(lists)}::jsonb) r WHERE ${when}`;
}

/** Stores steps of different matches, and returns the `matchId` of each whose `seq` no other writer had taken. */
export function insertSteps(rows: readonly StepRow[], when = ALWAYS): Sql {
  return sql`${insertAllSteps(rows, when)} ON CONFLICT DO NOTHING RETURNING "matchId"`;
}

/** Steps have no foreign key, so where a match can be deleted, each one locks it and is stored only if it is there. */
export function ifNotDeleted({ id, settings }: MatchHead): Sql {
  return allows(settings).deletion ? sql`EXISTS (SELECT FROM "Match" WHERE id = ${id} FOR UPDATE)` : ALWAYS;
}

/** A subquery for the last step of a match, which Prisma cannot join. */
export function lastStepOf(matchId: Sql): Sql {
  return sql`(SELECT seq, at, "toAct" FROM "Step" WHERE "matchId" = ${matchId} ORDER BY seq DESC LIMIT 1)`;
}

/** Those of a `StoredStep`. */
const STEP_COLUMNS = sql`seq, type, seat, action, (extract(epoch FROM at) * 1000)::float8 AS at, "spentMs", "lagMs"`;

/** A match's steps after `seq`, oldest first. */
export function selectSteps(matchId: string, seq: number): Sql {
  return sql`SELECT ${STEP_COLUMNS} FROM "Step" WHERE "matchId" = ${matchId} AND seq > ${seq} ORDER BY seq`;
}

/** Rows come only from `toRow`, so they are trusted to have its shape. */
export function fromRow({ action, ...step }: StoredStep): LaterStep {
  return (action === null ? step : { ...step, action }) as LaterStep;
}
