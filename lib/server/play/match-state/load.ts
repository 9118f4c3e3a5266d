import { advance } from '../../../match/advance';
import type { MatchState } from '../../../match/state';
import type { LaterStep } from '../../../match/step';
import type { Db } from '../../platform/db/db';
import { isId } from '../../platform/base/ids';
import { inTurn } from '../../platform/base/slices';
import { sql, type Sql } from '../../platform/db/sql';
import { openMatch, type LiveMatch } from './live-match';
import { headOf, ratingsOf, WITH_PLAYERS } from './match-row';
import { fromRow, selectSteps, type StoredStep } from './step-row';

/** Few logs are longer. One of rock-paper-scissors may have 20,000 steps. */
export const STEPS_AT_ONCE = 250;

export async function loadMatch(db: Db, id: string): Promise<LiveMatch | null> {
  const row = isId(id) ? await db.match.findUnique({ where: { id }, include: WITH_PLAYERS }) : null;
  if (!row) return null;
  const match = openMatch(headOf(row));
  await foldIn(db, match);
  return match;
}

/** Applies a stored step, which was legal when it was taken. */
export function fold(
  { id, terms }: Pick<LiveMatch, 'id' | 'terms'>,
  before: MatchState,
  step: LaterStep,
): MatchState {
  const played = advance(terms, before, step);
  if (!played.ok) throw new Error(`Step ${step.seq} of match ${id} breaks the rule ${played.rule}`);
  return played.state;
}

/** Folds in the steps that this copy lacks. */
export async function catchUp(db: Db, match: LiveMatch): Promise<void> {
  await foldIn(
    db,
    match,
    await db.$statements.grouped<StoredStep>(() => selectPage(match.id, match.state.seq)),
  );
}

function selectPage(matchId: string, seq: number): Sql {
  return sql`${selectSteps(matchId, seq)} LIMIT ${STEPS_AT_ONCE}`;
}

/** It stays out of the group commit, and so out of the moves' way. */
export function readPage(db: Db, matchId: string, seq: number): Promise<StoredStep[]> {
  return db.$statements.alone<StoredStep>(selectPage(matchId, seq));
}

/** The steps that a match lacks, and the state after them. The match itself is left as it is. */
export async function readRest(
  db: Db,
  match: LiveMatch,
  firstPage?: StoredStep[],
): Promise<{ steps: LaterStep[]; state: MatchState }> {
  const steps: LaterStep[] = [];
  let { state } = match;
  async function foldPage(given?: StoredStep[]): Promise<number> {
    const page = (given ?? (await readPage(db, match.id, state.seq))).map(fromRow);
    state = page.reduce((before, step) => fold(match, before, step), state);
    steps.push(...page);
    return page.length;
  }
  let count = await foldPage(firstPage);
  while (count === STEPS_AT_ONCE) count = await inTurn(foldPage);
  return { steps, state };
}

/** Readers see all of the steps or none. */
async function foldIn(db: Db, match: LiveMatch, firstPage?: StoredStep[]): Promise<void> {
  const { steps, state } = await readRest(db, match, firstPage);
  if (state.status === 'over') {
    match.ratings = ratingsOf(match, await db.ratingChange.findMany({ where: { matchId: match.id } }));
  }
  for (const step of steps) match.log.push(step);
  match.state = state;
}
