import { createContext, use, useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import type { PushHandlers, ChannelListener, Realtime } from './realtime';

export const RealtimeContext = createContext<Realtime | null>(null);

export function useRealtime(): Realtime {
  const realtime = use(RealtimeContext);
  if (!realtime) throw new Error('There is no RealtimeContext above this component');
  return realtime;
}

export function useConnected(): boolean {
  const { watchConnection, isConnected } = useRealtime();
  return useSyncExternalStore(watchConnection, isConnected, () => false);
}

/** Subscribes once for each channel, however often the handlers change. */
export function useChannel(channel: string | null, handlers: PushHandlers): void {
  const realtime = useRealtime();
  const onEvent = useEffectEvent<ChannelListener>((event, data) => {
    (handlers as Record<string, ((data: unknown) => void) | undefined>)[event]?.(data);
  });
  useEffect(
    () => (channel === null ? undefined : realtime.listen(channel, (event, data) => onEvent(event, data))),
    [realtime, channel],
  );
}
