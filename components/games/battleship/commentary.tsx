import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { BattleshipView } from '@/lib/games/battleship/game';
import { SHIPS } from '@/lib/games/battleship/ships';
import { about } from '../about';
import type { ViewProps } from '../game-ui';

export function Commentary(props: ViewProps<BattleshipView>): ReactNode {
  const t = useTranslations('games.battleship');
  const { phase, fleet, shots, lastToFire } = props.view;
  if (phase === 'placing') {
    if (fleet === null) return t('placing.watching');
    return t(fleet.length < SHIPS.length ? 'placing.yours' : 'placing.waiting');
  }

  const shot = lastToFire === null ? undefined : shots[lastToFire].at(-1);
  if (lastToFire === null || !shot) return t('opening');
  const values = { ...about(lastToFire, props), cell: shot.cell, result: shot.result };
  return shot.ship ? t('firedAtShip', { ...values, ship: shot.ship }) : t('fired', values);
}
