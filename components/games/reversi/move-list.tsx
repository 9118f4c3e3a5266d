import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ReversiView } from '@/lib/games/reversi/game';
import { PASS } from '@/lib/games/reversi/rules';
import { SEATS } from '@/lib/games/seat';
import { NotesCard } from '../../ui/notes-card';
import type { ViewProps } from '../game-ui';
import { Disc, SIDES } from './disc';

export function MoveList({ view }: ViewProps<ReversiView>): ReactNode {
  const t = useTranslations('games.reversi');
  const moves = view.moves === '' ? [] : view.moves.split(' ');
  const rounds = Array.from({ length: Math.ceil(moves.length / 2) }, (_, round) => round);

  return (
    <NotesCard title={t('moves')} empty={t('noMoves')} count={moves.length}>
      {rounds.map((round) => (
        <li key={round} className="grid grid-cols-[2.5rem_1fr_1fr] items-center px-4 py-1 even:bg-well/50">
          <span className="text-sm text-muted tabular-nums">{round + 1}</span>
          {SEATS.map((seat) => {
            const move = moves[round * 2 + seat];
            if (move === undefined) return null;
            const isLast = round * 2 + seat === moves.length - 1;
            return (
              <span
                key={seat}
                className={clsx('flex items-center gap-2', isLast && 'font-bold text-accent-text')}
              >
                <span role="img" aria-label={t(SIDES[seat])} className="relative size-4">
                  <Disc seat={seat} />
                </span>
                {move === PASS ? <em>{t('pass')}</em> : move}
              </span>
            );
          })}
        </li>
      ))}
    </NotesCard>
  );
}
