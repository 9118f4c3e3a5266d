import { Flame } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Today } from '@/lib/protocol/games/puzzles';

export function hasScore({ puzzle, fleet }: Today): boolean {
  return puzzle.score !== null || fleet.score !== null;
}

/** Its flame is lit once today counts. */
export function Streak({ today }: { today: Today }): ReactNode {
  const t = useTranslations('today');
  if (today.streak === 0) return null;
  return (
    <span className="inline-flex items-center gap-1 text-sm font-semibold whitespace-nowrap">
      <Flame className={hasScore(today) ? 'size-5 fill-brass text-danger' : 'size-5 text-muted'} />
      {t('streak', { days: today.streak })}
    </span>
  );
}
