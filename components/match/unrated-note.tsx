import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Match } from '@/lib/protocol/resources';

/** Why a rating is not at stake, where one is not. */
export function UnratedNote({ match }: { match: Match }): ReactNode {
  const t = useTranslations('unrated');
  const reason = match.unrated.find((each) => each !== null);
  // The status line says why an aborted match does not count.
  if (!reason || reason === 'aborted') return null;
  return <p className="px-1 text-center text-sm text-muted">{t(`long.${reason}`)}</p>;
}
