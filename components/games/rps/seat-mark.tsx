import { Check } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { RpsView } from '@/lib/games/rps/game';
import type { Seat } from '@/lib/games/seat';

export function SeatMark({ view, seat }: { view: RpsView; seat: Seat }): ReactNode {
  const t = useTranslations('games.rps');
  const count = view.score[seat];
  return (
    <span
      role="img"
      aria-label={t('wins', { count, thrown: String(view.thrown[seat]) })}
      className="relative m-0.5 grid size-10 place-items-center rounded-full bg-(image:--velvet) font-bold text-white tabular-nums"
    >
      {count}
      {view.thrown[seat] && (
        <Check
          className="absolute -right-1 -bottom-0.5 size-4.5 rounded-full bg-brass p-0.5 text-on-brass"
          strokeWidth={4}
        />
      )}
    </span>
  );
}
