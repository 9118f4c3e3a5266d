'use client';

import { useRouter } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { useRealtime } from '@/lib/client/use-realtime';
import { isOnShow } from '@/lib/client/use-wake';
import { OfflineBanner } from './offline-banner';

const LEAST_GAP_MS = 1500;

/** Has the server render the page again after events on a channel, at most once every `gapMs`. */
export function LivePage({ channel, gapMs = 0 }: { channel: string; gapMs?: number }): ReactNode {
  const [realtime, router] = [useRealtime(), useRouter()];
  useEffect(() => {
    let isStale = false;
    // Subscribing also counts as an event, so changes missed while disconnected are picked up.
    const stopListening = realtime.listen(channel, () => (isStale = true));
    const timer = setInterval(
      () => {
        if (!isStale || !realtime.isConnected() || !isOnShow()) return;
        isStale = false;
        router.refresh();
      },
      Math.max(gapMs, LEAST_GAP_MS),
    );
    return (): void => {
      clearInterval(timer);
      stopListening();
    };
  }, [channel, gapMs, realtime, router]);
  return <OfflineBanner />;
}
