import type { ReactNode } from 'react';
import { opponent, type Seat } from '@/lib/games/seat';
import { Card } from '../ui/card';
import styles from './match-screen.module.css';

interface Props {
  /** The seat whose bar is nearest. */
  near: Seat;
  bar: (seat: Seat) => ReactNode;
  board: ReactNode;
  status: ReactNode;
  notes: ReactNode;
}

export function MatchLayout({ near, bar, board, status, notes }: Props): ReactNode {
  return (
    <div className={styles.table}>
      <div className={styles.far}>{bar(opponent(near))}</div>
      <div className={styles.board}>{board}</div>
      <div className={styles.near}>{bar(near)}</div>
      <Card className={`${styles.status} space-y-3 p-3 sm:tall:p-4`}>{status}</Card>
      <div className={styles.notes}>{notes}</div>
    </div>
  );
}
