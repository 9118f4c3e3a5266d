import { useEffect, useState } from 'react';
import { api } from '@/lib/client/api';
import { playSound, tune, type Sound } from '@/lib/client/sound';
import { statesOf } from '@/lib/games/reversi/line';
import { startOf } from '@/lib/games/reversi/puzzles/judge';
import type { ReversiState } from '@/lib/games/reversi/rules';
import type { PuzzleView, TryOutcome, VerdictReply } from '@/lib/protocol/games/puzzles';
import { PACE_MS } from '@/lib/protocol/limits';
import { CLACK } from '../../games/reversi/sounds';
import { useCommand } from '../../session/use-command';
import { judged, played, retried, revealed, steppedTo, UNTRIED, type Attempt } from './attempt';

const SOUNDS: Record<VerdictReply['status'], Sound> = {
  going: [],
  solved: tune([523, 659, 784], 150),
  failed: tune([262, 220], 150),
};

export interface Solving {
  attempt: Attempt;
  /** The position on the board. */
  state: ReversiState;
  /** Whether the board waits for the solver's move. */
  canMove: boolean;
  /** What this visit's tries have done, once one has ended. */
  outcome: TryOutcome | null;
  isBusy: boolean;
  play: (move: string) => Promise<void>;
  retry: () => void;
  reveal: () => Promise<void>;
  stepTo: (ply: number) => void;
}

export function useAttempt(puzzle: PuzzleView): Solving {
  const { run, isBusy } = useCommand();
  const [attempt, setAttempt] = useState(UNTRIED);
  const [outcome, setOutcome] = useState<TryOutcome | null>(null);
  const { ply, until } = attempt;

  useEffect(() => {
    if (ply >= until) return undefined;
    const timer = setTimeout(() => {
      playSound(CLACK);
      setAttempt((now) => ({ ...now, ply: ply + 1 }));
    }, PACE_MS);
    return (): void => clearTimeout(timer);
  }, [ply, until]);

  // A later try has no change of its own, and must not hide the first one's.
  const note = (latest: TryOutcome): void => setOutcome((earlier) => ({ ...earlier, ...latest }));

  async function play(move: string): Promise<void> {
    const checking = played(attempt, move);
    playSound(CLACK);
    setAttempt(checking);
    const reply = await run(() =>
      api('POST /puzzles/{id}/moves', puzzle.id, { moves: [...attempt.own, move] }),
    );
    if (!reply.ok) return setAttempt(attempt);
    playSound(SOUNDS[reply.value.status]);
    setAttempt(judged(checking, reply.value));
    if (reply.value.status !== 'going') note(reply.value);
  }

  async function reveal(): Promise<void> {
    const reply = await run(() => api('POST /puzzles/{id}/solution', puzzle.id));
    if (!reply.ok) return;
    setAttempt((now) => revealed(now, reply.value));
    note(reply.value);
  }

  const start = startOf(puzzle);
  const line = { size: start.size, start: puzzle, moves: attempt.moves.slice(0, ply).join('') };
  return {
    attempt,
    state: statesOf(line).at(-1) ?? start,
    canMove: attempt.phase.name === 'asking' && ply === until && !isBusy,
    outcome,
    isBusy,
    play,
    reveal,
    retry: () => setAttempt(retried(attempt)),
    stepTo: (to) => setAttempt(steppedTo(attempt, to)),
  };
}
