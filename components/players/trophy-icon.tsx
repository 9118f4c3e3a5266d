import { clsx } from 'clsx';
import { Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

const METALS = ['bg-[#e9b857]', 'bg-[#c9ced3]', 'bg-[#d39a6a]'];

export function TrophyIcon({ place, className }: { place: number; className: string }): ReactNode {
  const t = useTranslations('trophies');
  return (
    <span
      role="img"
      aria-label={t('place', { place })}
      className={clsx(
        'grid shrink-0 place-items-center rounded-full text-on-brass',
        METALS[place - 1],
        className,
      )}
    >
      <Trophy className="size-1/2" />
    </span>
  );
}
