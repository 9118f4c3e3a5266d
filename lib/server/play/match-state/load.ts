import { advance } from '../../../match/advance';
import type { MatchState } from '../../../match/state';
import type { LaterStep } from '../../../match/step';
import type { Db } from '../../platform/db/db';
import { isId } from '../../platform/base/ids';
import { openMatch, type LiveMatch } from './live-match';
import { headOf, ratingsOf, WITH_PLAYERS } from './match-row';
import { fromRow, readSteps, selectSteps, type StoredStep } from './step-row';

export async function loadMatch(db: Db, id: string): Promise<LiveMatch | null> {
  const row = isId(id) ? await db.match.findUnique({ where: { id }, include: WITH_PLAYERS }) : null;
  if (!row) return null;
  const match = openMatch(headOf(row));
  await foldIn(db, match, await readSteps(db, id));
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
  const rows = await db.$statements.grouped<StoredStep>(() => selectSteps(match.id, match.state.seq));
  await foldIn(db, match, rows.map(fromRow));
}

/** Readers see all of the steps or none. */
async function foldIn(db: Db, match: LiveMatch, steps: readonly LaterStep[]): Promise<void> {
  const state = steps.reduce((before, step) => fold(match, before, step), match.state);
  if (state.status === 'over') {
    match.ratings = ratingsOf(match, await db.ratingChange.findMany({ where: { matchId: match.id } }));
  }
  for (const step of steps) match.log.push(step);
  match.state = state;
}
