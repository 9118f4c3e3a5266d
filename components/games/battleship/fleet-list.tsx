import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SHIPS, type Fleet } from '@/lib/games/battleship/ships';
import { ShipArt } from './ship-art';

export function FleetList({ title, wrecks }: { title: string; wrecks: Fleet }): ReactNode {
  const t = useTranslations('games.battleship');
  return (
    <div className="@container/list min-w-0 text-xs leading-4 sm:tall:text-sm sm:tall:leading-6">
      <h2 className="truncate font-bold">{title}</h2>
      <ul aria-label={title}>
        {SHIPS.map((ship) => {
          const isSunk = wrecks.some((wreck) => wreck.ship === ship);
          return (
            <li key={ship} className="flex items-center justify-between gap-1">
              <span className={clsx(isSunk ? 'text-danger line-through' : 'text-muted')}>
                {t(`ships.${ship}`)}
              </span>
              <span className="sr-only">{t('shipState', { state: isSunk ? 'sunk' : 'afloat' })}</span>
              <ShipArt
                ship={ship}
                look={isSunk ? 'sunk' : 'afloat'}
                className="h-2.5 shrink-0 @max-[7rem]/list:hidden sm:tall:h-4"
              />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
