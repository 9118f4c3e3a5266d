import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import type { Seat } from '@/lib/games/seat';
import styles from './disc.module.css';

export const SIDES = ['black', 'white'] as const;

interface Props {
  seat: Seat;
  isLast?: boolean;
  /** How many cells from the last move: flips ripple outwards from it. */
  distance?: number;
}

/** A disc with two faces, which turns over when its seat changes. It fills its positioned parent. */
export function Disc({ seat, isLast = false, distance = 0 }: Props): ReactNode {
  return (
    <span className={clsx(styles.place, isLast && styles.last)}>
      <span
        className={styles.disc}
        data-side={SIDES[seat]}
        style={{ '--distance': distance } as CSSProperties}
      />
    </span>
  );
}
