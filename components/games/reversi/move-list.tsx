import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { range } from '@/lib/games/range';
import type { ReversiView } from '@/lib/games/reversi/game';
import { PASS } from '@/lib/games/reversi/rules';
import { SEATS } from '@/lib/games/seat';
import { NotesCard, NotesRow } from '../../ui/notes-card';
import type { ViewProps } from '../../game-kit/game-ui';
import { SideSign } from './side-sign';

export function MoveList({ view, names }: ViewProps<ReversiView>): ReactNode {
  const t = useTranslations('games.reversi');
  const moves = view.moves === '' ? [] : view.moves.split(' ');
  const rounds = range(Math.ceil(moves.length / 2));

  return (
    <NotesCard title={t('moves')} columns={names} empty={t('noMoves')}>
      {rounds.map((round) => (
        <NotesRow key={round} number={round + 1}>
          {SEATS.map((seat) => {
            const move = moves[round * 2 + seat];
            if (move === undefined) return null;
            const isLast = round * 2 + seat === moves.length - 1;
            return (
              <span
                key={seat}
                className={clsx('flex items-center gap-2', isLast && 'font-bold text-accent-text')}
              >
                <SideSign seat={seat} />
                {move === PASS ? <em>{t('pass')}</em> : move}
              </span>
            );
          })}
        </NotesRow>
      ))}
    </NotesCard>
  );
}
