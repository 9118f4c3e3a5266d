import { tune, type Sound } from '@/lib/client/sound';
import type { RpsView } from '@/lib/games/rps/game';
import type { Seat } from '@/lib/games/seat';

const KNOCK: Sound = [{ voice: 'sine', hertz: [260, 140], ms: 80 }];

export function soundOf(before: RpsView, after: RpsView, you: Seat | null): Sound | null {
  if (after.played === before.played) return after.thrown.join() === before.thrown.join() ? null : KNOCK;
  if (after.score.join() === before.score.join()) return tune([440, 440]);
  return tune(you === null || after.score[you] > before.score[you] ? [523, 784] : [392, 294]);
}
