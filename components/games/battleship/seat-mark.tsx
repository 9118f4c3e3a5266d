import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { BattleshipView } from '@/lib/games/battleship/game';
import { SHIPS } from '@/lib/games/battleship/ships';
import type { Seat } from '@/lib/games/seat';
import { ShipArt } from './ship-art';

export function SeatMark({ view, seat }: { view: BattleshipView; seat: Seat }): ReactNode {
  const t = useTranslations('games.battleship');
  const count = SHIPS.length - view.wrecks[seat].length;
  return (
    <span
      role="img"
      aria-label={t('afloat', { count })}
      className="m-0.5 grid size-10 place-content-center justify-items-center rounded-xl bg-(image:--sea) leading-none font-bold text-white"
    >
      {count}
      <ShipArt ship="destroyer" className="h-3.5" />
    </span>
  );
}
