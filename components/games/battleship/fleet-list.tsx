import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SHIPS, type Fleet } from '@/lib/games/battleship/ships';
import styles from './board.module.css';
import { ShipArt } from './ship-art';

/** Where there is little room, the ships lie side by side and only a screen reader gets their names. */
export function FleetList({ title, wrecks }: { title: string; wrecks: Fleet }): ReactNode {
  const t = useTranslations('games.battleship');
  return (
    <div className="@container/list min-w-0 text-xs leading-4 sm:tall:text-sm sm:tall:leading-6">
      <h2 className="truncate font-bold">{title}</h2>
      <ul aria-label={title} className="flex-wrap gap-1 @max-[9rem]/list:mt-1 @max-[9rem]/list:flex">
        {SHIPS.map((ship) => {
          const isSunk = wrecks.some((wreck) => wreck.ship === ship);
          return (
            <li
              key={ship}
              className={clsx('relative flex items-center justify-between gap-1', isSunk && styles.struckOut)}
            >
              <span className={clsx('@max-[9rem]/list:sr-only', isSunk ? 'text-danger' : 'text-muted')}>
                {t(`ships.${ship}`)}
              </span>
              <span className="sr-only">{t('shipState', { state: isSunk ? 'sunk' : 'afloat' })}</span>
              <ShipArt
                ship={ship}
                look={isSunk ? 'sunk' : 'afloat'}
                className="h-3.25 shrink-0 sm:tall:h-4"
              />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
