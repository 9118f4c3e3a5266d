import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { RpsView } from '@/lib/games/rps/game';
import { roundWinner } from '@/lib/games/rps/rules';
import { about } from '../about';
import type { ViewProps } from '../game-ui';

export function Commentary(props: ViewProps<RpsView>): ReactNode {
  const t = useTranslations('games.rps');
  const round = props.view.recent.at(-1);
  if (!round) return t('opening');
  const winner = roundWinner(round);
  const number = props.view.played;
  return winner === null ? t('roundTied', { number }) : t('roundWon', { ...about(winner, props), number });
}
