'use client';

import { useRouter } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { useRealtime } from '@/lib/client/use-realtime';

const GAP_MS = 1500;

/** Renders the page again on the server after any event on a channel, however many come, at most once in a while. */
export function LivePage({ channel }: { channel: string }): ReactNode {
  const [realtime, router] = [useRealtime(), useRouter()];
  useEffect(() => {
    let isStale = false;
    // Subscribing is an event too, which makes up for whatever was missed.
    const stopListening = realtime.listen(channel, () => (isStale = true));
    const timer = setInterval(() => {
      if (!isStale || !realtime.isConnected() || document.visibilityState !== 'visible') return;
      isStale = false;
      router.refresh();
    }, GAP_MS);
    return (): void => {
      clearInterval(timer);
      stopListening();
    };
  }, [channel, realtime, router]);
  return null;
}
