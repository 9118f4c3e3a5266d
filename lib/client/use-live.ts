import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Reply } from './api';
import { Refetcher } from './refetcher';
import { useRealtime } from './use-realtime';
import { isOnShow, useWake } from './use-wake';

/** For a list that any number of people may have open. */
const LIST_GAP_MS = 10_000;
const DISCONNECTED_MS = 2000;

/**
 * What a page was rendered with, fetched again as JSON after events on a channel, at most once in a gap. The function
 * that it also returns fetches at once, for the reader's own changes.
 */
export function useLive<T>(
  initial: T,
  channel: string,
  fetchAgain: () => Promise<Reply<T>>,
  gapMs: (value: T) => number = (): number => LIST_GAP_MS,
): [T, () => Promise<boolean>] {
  const realtime = useRealtime();
  const [{ value }, setLatest] = useState({ value: initial, number: 0 });
  const fetches = useRef(0);

  async function refetch(): Promise<boolean> {
    const number = ++fetches.current;
    const reply = await fetchAgain();
    // Replies may overtake each other.
    if (reply.ok) setLatest((known) => (known.number < number ? { value: reply.value, number } : known));
    return reply.ok;
  }

  // A hidden tab catches up when it wakes.
  const refetchIfSeen = useEffectEvent(async () => !isOnShow() || refetch());
  const currentGap = useEffectEvent(() => gapMs(value));
  useWake(() => void refetch());

  useEffect(() => {
    const refetcher = new Refetcher(
      () => refetchIfSeen(),
      () => currentGap(),
    );
    const stopListening = realtime.listen(channel, (event) => {
      if (event !== 'pusher:subscription_succeeded') refetcher.ask();
      // This catches up with what was missed, and starts no gap that the first real change would have to wait out.
      else void refetchIfSeen().then((hasWorked) => hasWorked || refetcher.ask());
    });
    const poll = setInterval(() => realtime.isConnected() || refetcher.ask(), DISCONNECTED_MS);
    return (): void => {
      clearInterval(poll);
      stopListening();
      refetcher.stop();
    };
  }, [channel, realtime]);

  return [value, refetch];
}
