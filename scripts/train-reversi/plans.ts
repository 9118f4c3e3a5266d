import type { Size } from '../../lib/games/reversi/board';
import type { Lesson } from './fit';
import type { Players } from './self-play';

export interface Generation extends Players, Lesson {
  /** How many games it plays, in whole thousands. */
  games: number;
  /** How many of the newest games its weights are fitted to. */
  learnsFrom: number;
}

/** What made the committed weights. Later generations play better, and so trust their own searches more. */
export const PLANS: Record<Size, readonly Generation[]> = {
  8: [
    { games: 2000, depth: 1, exactFrom: 8, close: 0.7, learnsFrom: 2000, lambda: 1, rate: 0.04 },
    { games: 4000, depth: 2, exactFrom: 10, close: 0.7, learnsFrom: 4000, lambda: 0.97, rate: 0.04 },
    { games: 8000, depth: 2, exactFrom: 10, close: 0.7, learnsFrom: 10_000, lambda: 0.94, rate: 0.04 },
    { games: 14_000, depth: 2, exactFrom: 10, close: 0.7, learnsFrom: 20_000, lambda: 0.91, rate: 0.04 },
    { games: 20_000, depth: 3, exactFrom: 11, close: 0.7, learnsFrom: 30_000, lambda: 0.89, rate: 0.035 },
    { games: 36_000, depth: 4, exactFrom: 12, close: 0.7, learnsFrom: 50_000, lambda: 0.87, rate: 0.035 },
    { games: 44_000, depth: 6, exactFrom: 12, close: 0.7, learnsFrom: 80_000, lambda: 0.84, rate: 0.03 },
    { games: 90_000, depth: 6, exactFrom: 13, close: 0.7, learnsFrom: 170_000, lambda: 0.8, rate: 0.028 },
  ],
  10: [
    { games: 1000, depth: 1, exactFrom: 5, close: 0, learnsFrom: 1000, lambda: 1, rate: 0.07 },
    { games: 2000, depth: 1, exactFrom: 5, close: 0, learnsFrom: 3000, lambda: 0.98, rate: 0.07 },
    { games: 3000, depth: 1, exactFrom: 6, close: 0, learnsFrom: 5000, lambda: 0.97, rate: 0.07 },
    { games: 4000, depth: 2, exactFrom: 7, close: 0, learnsFrom: 7000, lambda: 0.96, rate: 0.05 },
    { games: 8000, depth: 2, exactFrom: 7, close: 0, learnsFrom: 12_000, lambda: 0.93, rate: 0.05 },
  ],
  12: [
    { games: 1000, depth: 1, exactFrom: 5, close: 0, learnsFrom: 1000, lambda: 1, rate: 0.07 },
    { games: 2000, depth: 1, exactFrom: 5, close: 0, learnsFrom: 3000, lambda: 0.98, rate: 0.07 },
    { games: 3000, depth: 1, exactFrom: 6, close: 0, learnsFrom: 5000, lambda: 0.97, rate: 0.07 },
    { games: 3000, depth: 2, exactFrom: 7, close: 0, learnsFrom: 6000, lambda: 0.97, rate: 0.05 },
    { games: 5000, depth: 2, exactFrom: 7, close: 0, learnsFrom: 8000, lambda: 0.95, rate: 0.05 },
  ],
};
