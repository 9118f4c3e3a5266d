import { useEffect, useEffectEvent, useState } from 'react';
import { currentState, type LocalGame } from '@/lib/games/reversi/local-game';
import { useToast } from '../../../ui/toast';
import { consult } from '../engine/engine';
import { useExplainEngine } from '../engine/use-explain-engine';

const HINT_MS = 600;
const GUARD_PATIENCE_MS = 2000;

interface Hint {
  move?: string;
  isBusy: boolean;
  ask: () => void;
}

/** The engine's move in the game as it stands. Any change to the game puts it away. */
export function useHint(game: LocalGame): Hint {
  const toast = useToast();
  const explain = useExplainEngine();
  const [hint, setHint] = useState<{ game: LocalGame; move?: string }>();
  const { move } = hint?.game === game ? hint : {};
  const isBusy = hint?.game === game && move === undefined;

  const find = useEffectEvent(async (signal: AbortSignal): Promise<void> => {
    const now = { path: game.moves, state: currentState(game) };
    const reply = await consult(game, now, { ms: HINT_MS, everyMove: false }, signal, GUARD_PATIENCE_MS);
    if (signal.aborted) return;
    if (!reply.ok) toast(explain(reply.problem));
    setHint(reply.ok && reply.value.move ? { game, move: reply.value.move } : undefined);
  });
  useEffect(() => {
    if (!isBusy) return undefined;
    const leaving = new AbortController();
    queueMicrotask(() => void find(leaving.signal));
    return (): void => leaving.abort();
  }, [isBusy]);

  return { move, isBusy, ask: () => setHint({ game, move }) };
}
