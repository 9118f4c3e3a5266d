import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Seat } from '@/lib/games/seat';
import { Disc, SIDES } from './disc';

/** A disc the size of a letter. */
export function SideSign({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations('games.reversi');
  return (
    <span
      role="img"
      aria-label={t(SIDES[seat])}
      className="relative size-4.5 shrink-0 rounded-full bg-(image:--baize)"
    >
      <Disc seat={seat} />
    </span>
  );
}

export function Side({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations('games.reversi');
  return (
    <span className="inline-flex items-center gap-1 align-bottom capitalize">
      <SideSign seat={seat} />
      <span aria-hidden>{t(SIDES[seat])}</span>
    </span>
  );
}
