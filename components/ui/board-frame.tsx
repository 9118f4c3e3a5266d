import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { columnName } from '@/lib/games/cell';
import { range } from '@/lib/games/range';
import styles from './board-frame.module.css';

interface Props {
  size: number;
  /** Styles the playing surface, and sets `--rule`, the colour of its lines. */
  className?: string;
  children?: ReactNode;
}

/** A square, ruled board in a wooden frame, with its letters and numbers. */
export function BoardFrame({ size, className, children }: Props): ReactNode {
  return (
    <div className={styles.frame} style={{ '--size': size } as CSSProperties}>
      <div aria-hidden className={styles.columns}>
        {range(size).map((column) => (
          <span key={column}>{columnName(column)}</span>
        ))}
      </div>
      <div aria-hidden className={styles.rows}>
        {range(size).map((row) => (
          <span key={row}>{row + 1}</span>
        ))}
      </div>
      <div className={clsx(styles.surface, className)}>{children}</div>
    </div>
  );
}
