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
        <p className="pointer-events-none fixed top-1.5 right-32 left-11 z-20 flex h-9 items-center justify-center gap-2 rounded-xl bg-danger px-3 text-sm font-semibold text-on-danger not-tall:top-0.5 wide:not-tall:left-auto sm:tall:top-3.5 sm:tall:right-auto sm:tall:left-1/4 lg:tall:left-1/3">
          <WifiOff className="size-4" />
          {t('offline')}
        </p>
      )}
    </div>
  );
}
