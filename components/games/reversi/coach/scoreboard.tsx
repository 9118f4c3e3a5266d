import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { countDiscs } from '@/lib/games/reversi/board';
import type { ReversiState } from '@/lib/games/reversi/rules';
import { SEATS, type Pair } from '@/lib/games/seat';
import { SeatMark } from '../seat-mark';
import styles from './coach.module.css';

interface Props {
  state: ReversiState;
  names: Pair<string>;
  accuracies?: Pair<number | null>;
}

/** Each side's discs, name and accuracy. */
export function Scoreboard({ state, names, accuracies }: Props): ReactNode {
  const t = useTranslations('coach');
  const discs = countDiscs(state.board);
  return (
    <div className={clsx(styles.score, 'grid grid-cols-2 gap-1')}>
      {SEATS.map((seat) => {
        const accuracy = accuracies?.[seat] ?? null;
        const isOnTurn = state.turn === seat;
        return (
          <section
            key={seat}
            aria-label={names[seat]}
            aria-current={isOnTurn}
            className={clsx(
              'flex h-12 items-center gap-1.5 rounded-2xl border-2 px-0.5 transition-colors *:first:shrink-0 wide:tall:h-14 wide:tall:px-1.5',
              seat === 1 && 'flex-row-reverse text-right',
              isOnTurn ? 'border-brass bg-card' : 'border-transparent',
            )}
          >
            <SeatMark view={{ discs }} seat={seat} />
            <div className="min-w-0 leading-tight">
              <p className="truncate font-semibold">
                <bdi>{names[seat]}</bdi>
              </p>
              {accuracy !== null && (
                <p className="truncate text-sm text-muted tabular-nums">
                  {t.rich('accuracy', { accuracy, b: (text) => <b className="text-ink">{text}</b> })}
                </p>
              )}
            </div>
          </section>
        );
      })}
    </div>
  );
}
