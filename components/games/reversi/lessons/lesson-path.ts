import type { LessonName } from '@/lib/games/reversi/lessons/course';
import { LEARN_PATH, withQuery } from '@/lib/protocol/links';

/** `step` counts the lesson's exercises from 0. */
export function lessonPath(lesson: LessonName, step = 0): string {
  return withQuery(`${LEARN_PATH}/${lesson}`, { step: step === 0 ? undefined : String(step) });
}
