import { useEffect, useEffectEvent, useState } from 'react';
import { useWake } from '@/lib/client/use-wake';
import { currentState, type LocalGame } from '@/lib/games/reversi/local-game';
import { PACE_MS } from '@/lib/protocol/limits';
import { engine } from '../engine/engine';

/** Ten times the server's, so that a slow phone plays each level as well. */
const MOST_THINKING_MS = 3000;

/** Plays the computer's turns. `retry` is there while its engine cannot be loaded. */
export function useComputer(game: LocalGame, onMove: (cell: string) => void): { retry?: () => void } {
  const [failedAt, setFailedAt] = useState<LocalGame>();
  const hasFailed = failedAt === game;
  const retry = (): void => setFailedAt(undefined);
  const play = useEffectEvent(onMove);
  useWake(retry);

  useEffect(() => {
    const { computer } = game;
    if (!computer || hasFailed) return undefined;
    engine.wake();
    const state = currentState(game);
    if (state.turn !== computer.seat) return undefined;

    const leaving = new AbortController();
    const thinking = engine.run({ type: 'play', state, ...computer, ms: MOST_THINKING_MS }, leaving.signal);
    const timer = setTimeout(() => {
      void thinking.then((action) => {
        if (leaving.signal.aborted) return;
        if (action) play(action.cell);
        else setFailedAt(game);
      });
    }, PACE_MS);
    return (): void => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [game, hasFailed]);

  return hasFailed ? { retry } : {};
}
