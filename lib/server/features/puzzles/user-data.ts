import { allPages, EXPORTED_AT_ONCE } from '../../platform/db/cursor';
import type { Db } from '../../platform/db/db';
import type { UserData } from '../../platform/duties/duties';
import type { DailyFleet } from './daily-fleet';
import { recordOf } from './first-tries';

/** A user has a few thousand of these rows at most, so pages by offset stay cheap. */
function inPages<Row>(read: (page: { skip: number; take: number }) => Promise<Row[]>): AsyncGenerator<Row> {
  return allPages(async (cursor) => {
    const skip = Number(cursor ?? 0);
    const rows = await read({ skip, take: EXPORTED_AT_ONCE });
    return [rows, rows.length < EXPORTED_AT_ONCE ? null : String(skip + rows.length)];
  });
}

export function puzzleData(db: Db, fleet: DailyFleet): UserData {
  const omit = { userId: true } as const;
  return {
    Solver: {
      erase: (tx, userId) => tx.solver.deleteMany({ where: { userId } }),
      export: async (userId) => ({ solver: await recordOf(db, userId) }),
    },
    PuzzleTry: {
      erase: (tx, userId) => tx.puzzleTry.deleteMany({ where: { userId } }),
      export: (userId) => ({
        puzzleTries: inPages((page) =>
          db.puzzleTry.findMany({ where: { userId }, omit, orderBy: { puzzleId: 'asc' }, ...page }),
        ),
      }),
    },
    MistakePuzzle: {
      erase: (tx, userId) => tx.mistakePuzzle.deleteMany({ where: { userId } }),
      // Without the engine's verdicts, which only its guard lets out.
      export: (userId) => ({
        mistakes: inPages((page) =>
          db.mistakePuzzle.findMany({
            where: { userId },
            omit: { ...omit, puzzle: true },
            orderBy: [{ matchId: 'asc' }, { ply: 'asc' }],
            ...page,
          }),
        ),
      }),
    },
    DailyScore: {
      erase: (tx, userId) => tx.dailyScore.deleteMany({ where: { userId } }),
      // A hunt is a solo board, and is erased with the others.
      export: async (userId) => ({
        dailyHunts: await fleet.begunBy(userId),
        dailyScores: inPages((page) =>
          db.dailyScore.findMany({
            where: { userId },
            omit,
            orderBy: [{ day: 'asc' }, { daily: 'asc' }],
            ...page,
          }),
        ),
      }),
    },
  };
}
