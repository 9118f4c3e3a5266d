import { useEffect, useState } from 'react';
import type { Reply } from './api';
import { Offer } from './offer';

/** An offer that is withdrawn when the component goes or the page closes. */
export function useOffer<T>(key: string, retract: () => Promise<Reply<T>>): Offer<T> {
  const [offer] = useState(() => new Offer(key, retract));
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('pagehide', () => offer.withdrawAtOnce(), listening);
    return (): void => {
      listening.abort();
      void offer.withdraw();
    };
  }, [offer]);
  return offer;
}
