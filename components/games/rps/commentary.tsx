import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { RpsView } from '@/lib/games/rps/game';
import { roundWinner } from '@/lib/games/rps/rules';
import { opponent } from '@/lib/games/seat';
import { about } from '../../game-kit/about';
import type { ViewProps } from '../../game-kit/game-ui';

export function Commentary(props: ViewProps<RpsView>): ReactNode {
  const t = useTranslations('games.rps');
  const { recent, played: number, score } = props.view;
  const round = recent.at(-1);
  if (!round) return t('opening');
  const winner = roundWinner(round);
  const near = props.you ?? 0;
  return (
    <>
      {winner === null ? t('roundTied', { number }) : t('roundWon', { ...about(winner, props), number })}
      <span className="sr-only">
        {' '}
        {t('threw', {
          first: t(`hands.${round[near]}`),
          second: t(`hands.${round[opponent(near)]}`),
          ours: score[near],
          theirs: score[opponent(near)],
        })}
      </span>
    </>
  );
}
