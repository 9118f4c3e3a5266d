import { useEffect } from 'react';
import type { Room } from '../protocol/resources';
import { api, type Reply } from './api';
import { setReady } from './open-room';
import { useOffer } from './use-offer';
import { isOnShow } from './use-wake';

export type SetReady = (ready: boolean, isRematch: boolean) => Promise<Reply<{ room: Room }>>;

/** With days for each move nobody is expected to wait on the page, so there an offer stands. */
export function needsPresence({ clock }: Room): boolean {
  return !clock?.daysPerMove;
}

/** Gets the user ready, or not. A rematch that this page has offered is withdrawn when they leave it. */
export function useReadiness(room: Room): SetReady {
  const { id, matchId } = room;
  const rematch = useOffer(`rematch ${id}`, () => api('POST /rooms/{id}/ready', id, { ready: false }));
  useEffect(() => rematch.forget(), [rematch, matchId]);

  useEffect(() => {
    // A phone suspends a hidden page, and may close it with no further event.
    if (!matchMedia('(pointer: coarse)').matches) return undefined;
    const listening = new AbortController();
    document.addEventListener('visibilitychange', () => isOnShow() || void rematch.withdraw(), listening);
    return (): void => listening.abort();
  }, [rematch]);

  return async (ready, isRematch) => {
    if (ready && isRematch && needsPresence(room)) return rematch.make(setReady(room, true));
    const reply = await setReady(room, ready);
    if (reply.ok) rematch.forget();
    return reply;
  };
}
