import { useEffect, useEffectEvent, useState } from 'react';
import type { Analysis } from '@/lib/games/reversi/ai/analyse';
import type { Line } from '@/lib/games/reversi/line';
import type { TreeNode } from '@/lib/games/reversi/tree';
import type { Problem } from '@/lib/protocol/refusal';
import { useSession } from '../../../session/session';
import { consult, engine } from '../engine/engine';

/** The engine's time for each look. They get longer while the position stays on the board. */
const LOOKS_MS = [80, 600, 3000];
/** The wait before a look, so that positions that the user only steps through are not analysed. */
const SETTLE_MS = 100;
const RETRY_MS = 5000;
const TOO_MANY_REQUESTS = 429;

export interface EngineScores {
  analysis?: Analysis;
  isThinking: boolean;
  /** Null when the engine could not be loaded. */
  problem?: Problem | null;
}

interface Known {
  analysis: Analysis;
  /** How many looks it has had. */
  looks: number;
}

/** Every legal move's score in a position. With a null node the engine rests, and is not even loaded. */
export function useEngine(origin: Omit<Line, 'moves'>, node: TreeNode | null): EngineScores {
  const state = node?.state;
  const userId = useSession().user?.id;
  const [known, setKnown] = useState<ReadonlyMap<string, Known>>(new Map());
  const [failure, setFailure] = useState<{ key: string; problem: Problem | null }>();
  const key = state && state.turn !== null ? `${state.board}${state.turn}` : null;
  const { analysis, looks = 0 } = (key === null ? undefined : known.get(key)) ?? {};
  const ms = key === null || analysis?.exact ? undefined : LOOKS_MS[looks];

  const look = useEffectEvent(async (signal: AbortSignal): Promise<void> => {
    if (!node || key === null || ms === undefined) return;
    const reply = await consult(origin, node, { ms, everyMove: true }, signal);
    if (signal.aborted) return;
    setFailure(reply.ok ? undefined : { key, problem: reply.problem });
    if (reply.ok) setKnown((before) => new Map(before).set(key, { analysis: reply.value, looks: looks + 1 }));
  });

  if (failure && failure.key !== key) setFailure(undefined);
  useEffect(() => {
    // A download that failed or a rate limit may pass. Any other refusal would only come again.
    const isFinal = failure?.problem && failure.problem.status < TOO_MANY_REQUESTS;
    if (ms === undefined || isFinal) return undefined;
    if (!failure) engine.wake();
    if (!userId) return undefined;
    const leaving = new AbortController();
    const timer = setTimeout(() => void look(leaving.signal), failure ? RETRY_MS : SETTLE_MS);
    return (): void => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [key, ms, userId, failure]);

  const problem = failure?.problem;
  return { analysis, isThinking: ms !== undefined && problem === undefined, problem };
}
