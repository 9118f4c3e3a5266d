import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ladderOf } from '@/lib/games/ladder';
import type { GameName } from '@/lib/games/registry';
import type { Climb } from '@/lib/match/climb';
import { Card } from '../ui/card';

/** The computer's levels, with those that the player has beaten. */
export function LadderCard({ game, climb }: { game: GameName; climb: Climb }): ReactNode {
  const t = useTranslations('player.ladder');
  const { beaten, wins, losses, ties } = climb;
  const levels = ladderOf(game);

  return (
    <Card aria-label={t('title')} className="space-y-3 p-4">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h2 className="font-display text-xl font-semibold">{t('title')}</h2>
        <p className="text-sm text-muted">{t('tally', { wins, losses, ties })}</p>
      </div>
      <ol className="grid grid-cols-[repeat(auto-fill,minmax(3.5rem,1fr))] gap-1.5 text-sm font-semibold tabular-nums">
        {levels.map((level) => (
          <li
            key={level}
            className={clsx(
              'flex h-9 items-center justify-center gap-1 rounded-lg',
              beaten.includes(level) ? 'bg-accent text-on-accent' : 'bg-well text-muted',
            )}
          >
            {level}
            {beaten.includes(level) && (
              <Check role="img" aria-label={t('beaten')} className="size-3.5" strokeWidth={3} />
            )}
          </li>
        ))}
      </ol>
      <p className="text-sm text-muted">{t('summary', { count: beaten.length, all: levels.length })}</p>
    </Card>
  );
}
