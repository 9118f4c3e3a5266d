import type { Size } from '../../lib/games/reversi/board';

export interface Generation {
  games: number;
  /** How its games are searched. */
  depth: number;
  exactFrom: number;
  /** How they are learnt from: see `examplesOf` and `fit`. */
  lambda: number;
  rate: number;
}

/** What made the committed weights. Later generations play better, and so trust their own searches more. */
export const PLANS: Record<Size, readonly Generation[]> = {
  8: [
    { games: 2000, depth: 1, exactFrom: 8, lambda: 1, rate: 0.05 },
    { games: 4000, depth: 2, exactFrom: 10, lambda: 0.97, rate: 0.05 },
    { games: 8000, depth: 2, exactFrom: 10, lambda: 0.95, rate: 0.05 },
    { games: 12_000, depth: 2, exactFrom: 12, lambda: 0.92, rate: 0.05 },
    { games: 14_000, depth: 3, exactFrom: 12, lambda: 0.9, rate: 0.05 },
    { games: 30_000, depth: 4, exactFrom: 13, lambda: 0.85, rate: 0.035 },
  ],
  10: [
    { games: 1000, depth: 1, exactFrom: 6, lambda: 1, rate: 0.05 },
    { games: 2000, depth: 1, exactFrom: 6, lambda: 0.98, rate: 0.05 },
    { games: 3000, depth: 1, exactFrom: 8, lambda: 0.97, rate: 0.05 },
    { games: 4000, depth: 2, exactFrom: 8, lambda: 0.96, rate: 0.03 },
    { games: 7000, depth: 2, exactFrom: 8, lambda: 0.93, rate: 0.03 },
  ],
  12: [
    { games: 1000, depth: 1, exactFrom: 6, lambda: 1, rate: 0.05 },
    { games: 1500, depth: 1, exactFrom: 6, lambda: 0.98, rate: 0.05 },
    { games: 2500, depth: 1, exactFrom: 8, lambda: 0.97, rate: 0.05 },
    { games: 3000, depth: 2, exactFrom: 8, lambda: 0.97, rate: 0.03 },
    { games: 5000, depth: 2, exactFrom: 8, lambda: 0.95, rate: 0.03 },
  ],
};
