import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { BattleshipView } from '@/lib/games/battleship/game';
import { SHIPS } from '@/lib/games/battleship/ships';
import type { Shot } from '@/lib/games/battleship/shot';
import { about } from '../../game-kit/about';
import type { ViewProps } from '../../game-kit/game-ui';

export function Commentary(props: ViewProps<BattleshipView>): ReactNode {
  const t = useTranslations('games.battleship');
  const { phase, fleet, fleets, shots, lastToFire } = props.view;
  // A replay's views are all in the last phase, and show both fleets as far as they are placed.
  if (phase === 'placing' || fleets?.some((ships) => ships.length < SHIPS.length)) {
    if (fleet === null) return t('placing.watching');
    return t(fleet.length < SHIPS.length ? 'placing.yours' : 'placing.waiting');
  }

  const shot = lastToFire === null ? undefined : shots[lastToFire].at(-1);
  if (lastToFire === null || !shot) return t('opening');
  return <ShotReport shot={shot} by={about(lastToFire, props)} />;
}

export function ShotReport({
  shot: { cell, result, ship },
  by,
}: {
  shot: Shot;
  by: ReturnType<typeof about>;
}): ReactNode {
  const t = useTranslations('games.battleship');
  return ship ? t('firedAtShip', { ...by, cell, result, ship }) : t('fired', { ...by, cell, result });
}
