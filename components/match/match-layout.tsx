import { useTranslations } from 'next-intl';
import type { ReactNode, Ref } from 'react';
import { opponent, type Seat } from '@/lib/games/seat';
import { Card } from '../ui/card';
import styles from './match-screen.module.css';
import { STATUS_ID } from './status';

interface Props {
  /** The seat whose bar is nearest. */
  near: Seat;
  bar: (seat: Seat) => ReactNode;
  board: ReactNode;
  boardRef?: Ref<HTMLDivElement>;
  status: ReactNode;
  notes: ReactNode;
}

/** A match takes the place of the last one, or of the waiting room, which may have been scrolled. */
function scrollToTop(element: HTMLElement | null): void {
  if (element) scrollTo(0, 0);
}

export function MatchLayout({ near, bar, board, boardRef, status, notes }: Props): ReactNode {
  const t = useTranslations('match');
  return (
    <div className={styles.table}>
      <div ref={scrollToTop} className={styles.far}>
        {bar(opponent(near))}
      </div>
      <div
        ref={boardRef}
        role="group"
        tabIndex={-1}
        aria-label={t('table')}
        aria-describedby={STATUS_ID}
        className={styles.board}
      >
        {board}
      </div>
      <div className={styles.near}>{bar(near)}</div>
      <Card className={`${styles.status} flex flex-col justify-center gap-3 p-2.5 sm:tall:p-4`}>
        {status}
      </Card>
      <div className={styles.notes}>{notes}</div>
    </div>
  );
}
