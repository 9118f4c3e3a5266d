import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { RpsView } from '@/lib/games/rps/game';
import { roundWinner } from '@/lib/games/rps/rules';
import { SEATS } from '@/lib/games/seat';
import { NotesCard, NotesRow } from '../../ui/notes-card';
import type { ViewProps } from '../../game-kit/game-ui';
import { HandArt } from './hand-art';

export function RoundList({ view: { recent, played }, names }: ViewProps<RpsView>): ReactNode {
  const t = useTranslations('games.rps');
  const first = played - recent.length + 1;
  return (
    <NotesCard title={t('recent')} columns={names} empty={t('noRounds')}>
      {recent.map((round, index) => (
        <NotesRow key={first + index} number={first + index}>
          {SEATS.map((seat) => {
            const hasWon = roundWinner(round) === seat;
            return (
              <span
                key={seat}
                className={clsx('flex items-center gap-1.5 text-sm', hasWon && 'font-bold text-accent-text')}
              >
                <HandArt hand={round[seat]} className="size-6" />
                {t(`hands.${round[seat]}`)}
                {hasWon && ` ${t('point')}`}
              </span>
            );
          })}
        </NotesRow>
      ))}
    </NotesCard>
  );
}
