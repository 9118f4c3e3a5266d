import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Match } from '@/lib/protocol/resources';
import { useHelp } from './use-help';

/** Whether a win in this running match would climb the ladder. `hintedAt` is the `n` of this tab's last hint. */
export function ClimbNote({ match, hintedAt }: { match: Match; hintedAt?: number }): ReactNode {
  const t = useTranslations('ladder');
  const help = useHelp(match, hintedAt);
  return (
    <p aria-live="polite" className="px-1 text-center text-sm text-muted">
      {help === null && t('open', { takebacks: String(match.takebacks !== undefined) })}
      {help && t('helped', { help })}
    </p>
  );
}
