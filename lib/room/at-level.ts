import { wholeLevel } from '../games/ladder';
import type { OriginFields } from './origin';

/** The settings that seat the built-in opponent, or with null leave its seat free. A whole level is `ai` alone. */
export function atLevel(level: number | null): Pick<OriginFields, 'ai' | 'level'> {
  if (level === null) return { ai: undefined, level: undefined };
  const ai = wholeLevel(level);
  return { ai, level: level === ai ? undefined : level };
}
