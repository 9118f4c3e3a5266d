import type { Heading } from '../../../games/reversi/puzzles/entry';
import { INITIAL_ELO } from '../../../match/elo';
import type { Solver } from '../../../protocol/games/puzzles';
import type { Transaction } from '../../platform/db/db';
import { lockName } from '../../platform/db/locks';
import { query } from '../../platform/db/query';
import { sql } from '../../platform/db/sql';
import { rateTry, type Rated } from './rating';

export type SolverRecord = Pick<Solver, 'rating' | 'tries' | 'solved'>;

const NEWCOMER: SolverRecord = { rating: INITIAL_ELO, tries: 0, solved: 0 };

export async function recordOf(tx: Transaction, userId: string | null): Promise<SolverRecord> {
  if (userId === null) return NEWCOMER;
  const select = { rating: true, tries: true, solved: true };
  return (await tx.solver.findUnique({ where: { userId }, select })) ?? NEWCOMER;
}

export async function ratingOf(tx: Transaction, { id, rating }: Heading): Promise<Rated> {
  const shift = await tx.puzzleShift.findUnique({ where: { puzzleId: id } });
  return { rating: rating + (shift?.points ?? 0), tries: shift?.tries ?? 0 };
}

export async function hasTried(tx: Transaction, userId: string | null, { id }: Heading): Promise<boolean> {
  return userId !== null && (await tx.puzzleTry.count({ where: { userId, puzzleId: id } })) > 0;
}

interface Try {
  userId: string;
  puzzle: Heading;
  isSolved: boolean;
  at: number;
}

/** Moves both ratings if this is the user's first try at the puzzle. A user's tries take turns, on whichever node. */
export async function recordTry(
  tx: Transaction,
  { userId, puzzle, isSolved, at }: Try,
): Promise<{ rating: number; change?: number }> {
  await lockName(tx, `solver ${userId}`);
  const before = await recordOf(tx, userId);
  if (await hasTried(tx, userId, puzzle)) return { rating: before.rating };

  const gains = rateTry(before, await ratingOf(tx, puzzle), isSolved);
  const rating = before.rating + gains.solver;
  const after = { rating, tries: before.tries + 1, solved: before.solved + Number(isSolved) };
  await tx.solver.upsert({ where: { userId }, create: { userId, ...after }, update: after });
  await tx.puzzleTry.createMany({
    data: { userId, puzzleId: puzzle.id, solved: isSolved, rating, at: new Date(at) },
  });
  // It is added to what is there, so that another user's try at the same moment is not lost.
  await query(
    tx,
    sql`INSERT INTO "PuzzleShift" AS old ("puzzleId", points, tries) VALUES (${puzzle.id}, ${gains.puzzle}, 1)
      ON CONFLICT ("puzzleId") DO UPDATE SET points = old.points + excluded.points, tries = old.tries + 1`,
  );
  return { rating, change: gains.solver };
}
