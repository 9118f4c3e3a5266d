import type { Sound } from '@/lib/client/sound';
import type { BattleshipView } from '@/lib/games/battleship/game';
import type { Shot } from '@/lib/games/battleship/shot';

/** A splash, a thud, and a blast with a long fall. */
export const SOUNDS: Record<Shot['result'], Sound> = {
  miss: [
    { voice: 'sine', hertz: [350, 900], ms: 110, volume: 0.15 },
    { voice: 'noise', hertz: [5000, 1200], ms: 300, afterMs: 40, volume: 0.12 },
  ],
  hit: [
    { voice: 'noise', hertz: [1400, 120], ms: 380, volume: 0.6 },
    { voice: 'triangle', hertz: [160, 50], ms: 260, volume: 0.4 },
  ],
  sunk: [
    { voice: 'noise', hertz: [1800, 60], ms: 1100, volume: 0.7 },
    { voice: 'sawtooth', hertz: [260, 45], ms: 1000, afterMs: 120, volume: 0.14 },
  ],
};

export function soundOf(before: BattleshipView, { shots, lastToFire }: BattleshipView): Sound | null {
  const shot =
    lastToFire === null ? undefined : shots[lastToFire].slice(before.shots[lastToFire].length).at(-1);
  return shot ? SOUNDS[shot.result] : null;
}
