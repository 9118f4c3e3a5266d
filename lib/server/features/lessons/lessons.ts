import { EXERCISE_IDS } from '../../../games/reversi/lessons/course';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { UserData } from '../../platform/duties/duties';
import type { Feature, Needs } from '../feature';

/** How far each user is with the lessons. The browser judges the answers, since nothing is at stake. */
export class Lessons implements Feature {
  readonly jobs = [];
  readonly userData: UserData = {
    SolvedExercise: {
      erase: (tx, userId) => tx.solvedExercise.deleteMany({ where: { userId } }),
      export: async (userId) => ({ solvedExercises: await this.solvedBy(userId) }),
    },
  };

  constructor(private readonly needs: Needs<'db'>) {}

  /** In the order of the course. */
  async solvedBy(userId: string): Promise<string[]> {
    const rows = await this.needs.db.solvedExercise.findMany({ where: { userId } });
    return EXERCISE_IDS.filter((id) => rows.some(({ exercise }) => exercise === id));
  }

  async solve(userId: string, exercise: string): Promise<Result<unknown>> {
    if (!EXERCISE_IDS.some((id) => id === exercise)) return refuse('exercise-not-found');
    return ok(
      await this.needs.db.solvedExercise.createMany({ data: { userId, exercise }, skipDuplicates: true }),
    );
  }
}
