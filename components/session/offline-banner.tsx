import { WifiOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useOffline } from '@/lib/client/use-offline';

/** Covers part of the header, so that the board does not move. The buttons stay usable: play works without a socket. */
export function OfflineBanner(): ReactNode {
  const t = useTranslations('connection');
  const isOffline = useOffline();
  return (
    <div role="status" className="contents">
      {isOffline && (
        <p className="over-header pointer-events-none z-20 justify-center bg-danger text-on-danger">
          <WifiOff className="size-4" />
          {t('offline')}
        </p>
      )}
    </div>
  );
}
