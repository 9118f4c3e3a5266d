import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { matchPath } from '@/lib/protocol/links';
import { bringIntoView } from '../ui/bring-into-view';
import { buttonClass } from '../ui/button';
import { Link } from '../ui/link';

/** Goes under a finished match, in place of the seat's controls. */
export function ClosedRoom({ matchId }: { matchId: string }): ReactNode {
  const t = useTranslations();
  return (
    <div ref={bringIntoView} className="grid scroll-mb-4 grid-cols-2 gap-2">
      <h2 className="col-span-2 px-1 text-sm text-muted">{t('room.closed.title')}</h2>
      <Link href={matchPath(matchId)} className={buttonClass('primary')}>
        {t('room.closed.replay')}
      </Link>
      <Link href="/" className={buttonClass('quiet')}>
        {t('room.closed.lobby')}
      </Link>
    </div>
  );
}
