import { useEffect, useState } from 'react';
import { stateOf, type Exercise } from '@/lib/games/reversi/lessons/exercise';
import { answersTo, judge, type Verdict } from '@/lib/games/reversi/lessons/judge';
import { stateAfter } from '@/lib/games/reversi/line';
import type { ReversiState } from '@/lib/games/reversi/rules';

/** Between the moves of a line that is played out: long enough to see each one's flips. */
const BEAT_MS = 1100;

interface Progress {
  verdict?: Verdict;
  /** How many moves of the verdict's line are on the board. */
  shown: number;
  /** The answer, once the learner has asked for it. */
  answer?: string;
}

interface Attempt extends Progress {
  state: ReversiState;
  /** Whether the board shows the exercise's own position, and takes a move. */
  isOpen: boolean;
  play: (cell: string) => Verdict;
  reveal: () => void;
  reset: () => void;
}

export function useAttempt(exercise: Exercise): Attempt {
  const [progress, setProgress] = useState<Progress>({ shown: 0 });
  const line = progress.verdict?.line ?? [];
  const hasMore = progress.shown < line.length;
  useEffect(() => {
    if (!hasMore) return undefined;
    const timer = setTimeout(() => setProgress({ ...progress, shown: progress.shown + 1 }), BEAT_MS);
    return (): void => clearTimeout(timer);
  }, [hasMore, progress]);

  return {
    ...progress,
    state: line
      .slice(0, progress.shown)
      .reduce((state, move) => stateAfter(state, move) ?? state, stateOf(exercise)),
    isOpen: line.length === 0,
    play(cell): Verdict {
      const verdict = judge(exercise, cell);
      setProgress({ verdict, shown: 1 });
      return verdict;
    },
    reveal: () => setProgress({ shown: 0, answer: answersTo(exercise)[0] }),
    reset: () => setProgress({ shown: 0 }),
  };
}
