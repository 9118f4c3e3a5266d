import { useEffect, useEffectEvent, useState } from 'react';
import { movesOf, type Line } from '@/lib/games/reversi/line';
import { weighTry, type Mistake } from '@/lib/games/reversi/review';
import type { TreeNode } from '@/lib/games/reversi/tree';
import { useToast } from '../../../ui/toast';
import { consult } from '../engine/engine';
import { useExplainEngine } from '../engine/use-explain-engine';

const CHECK_MS = 700;

export interface Puzzle {
  mistake: Mistake;
  /** The position before it. */
  from: TreeNode;
  /** The review's best play from there. */
  line: string[];
}

export type Practice = Puzzle & {
  /** What each move that was tried costs, in the order tried. */
  misses: { move: string; cost: number }[];
} & ({ phase: 'asking' | 'found' | 'shown' } | { phase: 'checking'; move: string });

export interface Practising {
  practice: Practice | null;
  /** Whether the answer must stay hidden. */
  isOpen: boolean;
  begin: (puzzle: Puzzle) => void;
  attempt: (move: string) => void;
  /** Shows the answer, of this puzzle or of the one in hand. */
  reveal: (puzzle?: Puzzle) => void;
  end: () => void;
}

/** "Try again": any move about as good as the review's is right. `onAnswer` gets the line that follows it. */
export function usePractice(origin: Omit<Line, 'moves'>, onAnswer: (solved: Puzzle) => void): Practising {
  const toast = useToast();
  const explain = useExplainEngine();
  const [practice, setPractice] = useState<Practice | null>(null);

  function answer(puzzle: Puzzle, phase: 'found' | 'shown'): void {
    setPractice({ ...puzzle, misses: [], phase });
    onAnswer(puzzle);
  }

  function miss(asked: Practice, move: string, cost: number): void {
    const misses = [...asked.misses.filter((each) => each.move !== move), { move, cost }];
    setPractice({ ...asked, phase: 'asking', misses });
  }

  const check = useEffectEvent(async (signal: AbortSignal): Promise<void> => {
    if (practice?.phase !== 'checking') return;
    const reply = await consult(origin, practice.from, { ms: CHECK_MS, everyMove: true }, signal);
    if (signal.aborted) return;
    if (!reply.ok) {
      toast(explain(reply.problem));
      return setPractice({ ...practice, phase: 'asking' });
    }
    const { cost, line } = weighTry(practice.mistake, practice.move, reply.value);
    if (cost > 0) miss(practice, practice.move, cost);
    else answer({ ...practice, line: movesOf(line.join(' ')) }, 'found');
  });

  const checking = practice?.phase === 'checking' ? practice : null;
  useEffect(() => {
    if (!checking) return undefined;
    const leaving = new AbortController();
    queueMicrotask(() => void check(leaving.signal));
    return (): void => leaving.abort();
  }, [checking]);

  return {
    practice,
    isOpen: practice?.phase === 'asking' || practice?.phase === 'checking',
    begin: (puzzle) => setPractice({ ...puzzle, misses: [], phase: 'asking' }),
    attempt(move): void {
      if (!practice) return;
      if (move === practice.mistake.better) answer(practice, 'found');
      else if (move === practice.mistake.move) miss(practice, move, practice.mistake.cost);
      else setPractice({ ...practice, phase: 'checking', move });
    },
    reveal(puzzle = practice ?? undefined): void {
      if (puzzle) answer(puzzle, 'shown');
    },
    end: () => setPractice(null),
  };
}
