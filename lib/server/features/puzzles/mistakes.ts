/** When a user's own mistakes come back. */
import type { Puzzle } from '../../../games/reversi/puzzles/puzzle';
import { DAY_MS, HOUR_MS } from '../../../match/durations';
import { mapResult, ok, refuse, type Result } from '../../../protocol/refusal';
import { isId } from '../../platform/base/ids';
import type { MistakePuzzle } from '../../platform/db/generated/client';
import { mayUseEngine, mayUseEngineIn } from '../coach/guard';
import type { Needs } from '../feature';

/** Days until it comes back, by how many times in a row it has been solved. After the last it is learnt. */
const INTERVALS = [1, 3, 7, 21, 60];
/** It comes back this much early, so that whoever visits at about the same hour each day finds it there. */
const EARLY_MS = 4 * HOUR_MS;

type Store = Needs<'db' | 'now' | 'matchStore'>;

export interface OwnPuzzle extends Puzzle, Pick<MistakePuzzle, 'id' | 'passes' | 'dueAt'> {}

/** What the engine said of a position may be worth having in a live game, so it is closed when the engine is. */
async function open(store: Store, row: MistakePuzzle): Promise<Result<OwnPuzzle>> {
  const { id, passes, dueAt, userId } = row;
  const puzzle = row.puzzle as Puzzle;
  // The moves that led to a position let the guard rule it out, where its board alone would not.
  const match = await store.matchStore.read(row.matchId);
  const allowed = await (match.ok
    ? mayUseEngineIn(store, userId, match.value)
    : mayUseEngine(store, userId, puzzle));
  return allowed.ok ? ok({ ...puzzle, id, passes, dueAt }) : allowed;
}

export function isDue({ dueAt }: Pick<OwnPuzzle, 'dueAt'>, now: number): boolean {
  return dueAt !== null && dueAt.getTime() <= now;
}

export async function findMistake(
  store: Store,
  userId: string | null,
  id: string,
): Promise<Result<OwnPuzzle>> {
  const row = userId && isId(id) && (await store.db.mistakePuzzle.findFirst({ where: { id, userId } }));
  return row ? open(store, row) : refuse('puzzle-not-found');
}

/** The one that has been due for longest, or else when the first comes back. */
export async function firstMistake(
  store: Store,
  userId: string | null,
): Promise<Result<{ due: OwnPuzzle | null; nextAt: Date | null }>> {
  if (userId === null) return ok({ due: null, nextAt: null });
  const row = await store.db.mistakePuzzle.findFirst({
    where: { userId, dueAt: { not: null } },
    orderBy: [{ dueAt: 'asc' }, { ply: 'asc' }],
  });
  if (!row || !isDue(row, store.now())) return ok({ due: null, nextAt: row?.dueAt ?? null });
  return mapResult(await open(store, row), (due) => ({ due, nextAt: null }));
}

export function countDue({ db, now }: Store, userId: string): Promise<number> {
  return db.mistakePuzzle.count({ where: { userId, dueAt: { lte: new Date(now()) } } });
}

/** Only a try while it is due counts. The update names the date that was read, so of two at once only one does. */
export async function reschedule(
  { db, now }: Store,
  puzzle: OwnPuzzle,
  isSolved: boolean,
): Promise<{ backInDays?: number | null }> {
  if (!isDue(puzzle, now())) return {};
  const passes = isSolved ? puzzle.passes + 1 : 0;
  const days = INTERVALS[passes] ?? null;
  const { count } = await db.mistakePuzzle.updateMany({
    where: { id: puzzle.id, dueAt: puzzle.dueAt },
    data: { passes, dueAt: days === null ? null : new Date(now() + days * DAY_MS - EARLY_MS) },
  });
  return count === 0 ? {} : { backInDays: days };
}
