import { COURSE, type LessonName } from '@/lib/games/reversi/lessons/course';
import { LEARN_PATH, withQuery } from '@/lib/protocol/links';

/** `step` counts the lesson's exercises from 0. */
export function lessonPath(lesson: LessonName, step = 0): string {
  return withQuery(`${LEARN_PATH}/${lesson}`, { step: step === 0 ? undefined : String(step) });
}

/** A lesson opens at its first exercise that is not solved, or else at its start. */
export function resumePath(lesson: LessonName, solved: readonly string[]): string {
  return lessonPath(
    lesson,
    Math.max(
      0,
      COURSE[lesson].findIndex(({ id }) => !solved.includes(id)),
    ),
  );
}
