import { useEffect, useRef } from 'react';
import { playSound, tune, type Sound } from '@/lib/client/sound';
import type { Match } from '@/lib/protocol/resources';
import { useTable } from '../game-kit/table';

/** Leaves room for the sound of the last action. */
const ENDING_AFTER_MS = 500;

function closingSound({ result, you }: Match): Sound {
  if (!result) return [];
  if (result.winner === null || you === null) return tune([523, 523], ENDING_AFTER_MS);
  return tune(result.winner === you ? [523, 659, 784, 1047] : [392, 330, 262], ENDING_AFTER_MS);
}

/** One sound for each step shown, and none for what was already there when the page opened. */
export function useMatchSounds(match: Match): void {
  const { soundOf } = useTable();
  const heard = useRef(match);
  useEffect(() => {
    const before = heard.current;
    if (match.seq <= before.seq) return;
    heard.current = match;
    playSound([...(soundOf(before.view, match.view, match.you) ?? []), ...closingSound(match)]);
  }, [match, soundOf]);
}
