import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Standing } from '@/lib/protocol/standings';
import { hasTrophy, PODIUM } from '@/lib/tournament/ranking';
import { PlayerName } from '../players/player-name';
import { TrophyIcon } from '../players/trophy-icon';

/** Any number may share a place. */
const NAMES_ON_A_STEP = 3;

/** They are read in order, and drawn with the winner in the middle. */
const STEPS = {
  1: { column: 'col-start-2', height: 'h-20', icon: 'size-14' },
  2: { column: 'col-start-1', height: 'h-14', icon: 'size-11' },
  3: { column: 'col-start-3', height: 'h-10', icon: 'size-11' },
};

export function Podium({ standings }: { standings: Standing[] }): ReactNode {
  const t = useTranslations('tournament');
  const winners = standings.filter(hasTrophy);
  if (winners.length === 0) return null;
  return (
    <ol aria-label={t('podium')} className="mx-auto grid max-w-xl grid-cols-3 items-end gap-2 pt-2">
      {PODIUM.map((place) => {
        const sharers = winners.filter((each) => each.place === place);
        const { column, height, icon } = STEPS[place];
        if (!sharers[0]) return null;
        return (
          <li
            key={place}
            className={clsx('row-start-1 flex flex-col items-center gap-1 text-center', column)}
          >
            <TrophyIcon place={place} className={icon} />
            {sharers.slice(0, NAMES_ON_A_STEP).map(({ player }) => (
              <p key={player.id} className="wrap-anywhere">
                <PlayerName user={player} className="font-semibold" />
              </p>
            ))}
            {sharers.length > NAMES_ON_A_STEP && (
              <p className="text-sm text-muted">
                {t('andMore', { count: sharers.length - NAMES_ON_A_STEP })}
              </p>
            )}
            <p
              className={clsx(
                'grid w-full place-items-center rounded-t-xl border border-line bg-card text-sm font-semibold shadow-card',
                height,
              )}
            >
              {t('points', { points: sharers[0].points })}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
