import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Outcome } from '@/lib/protocol/social';

const LOOKS: Record<Outcome, string> = {
  won: 'bg-accent text-on-accent',
  lost: 'bg-danger text-on-danger',
  tie: 'bg-well',
  aborted: 'bg-well',
};

export function OutcomeBadge({ outcome, className }: { outcome: Outcome; className: string }): ReactNode {
  const t = useTranslations('player.outcomes');
  return (
    <span
      className={clsx('shrink-0 rounded-lg py-1 text-center text-sm font-bold', LOOKS[outcome], className)}
    >
      {t(outcome)}
    </span>
  );
}
