import { usePathname } from 'next/navigation';
import { useEffect, useRef, useState } from 'react';
import { api } from '@/lib/client/api';
import type { Site } from '@/lib/protocol/site';

const FRESH_MS = 60_000;

/**
 * The shell outlives its pages, so it asks again on the way from one to the next. At any other moment, an announcement
 * could move a board under a finger.
 */
export function useFreshSite(rendered: Site): Site {
  const pathname = usePathname();
  const [fetched, setFetched] = useState({ since: rendered, site: rendered });
  const askedAt = useRef<number>(undefined);
  useEffect(() => {
    if (Date.now() - (askedAt.current ??= Date.now()) < FRESH_MS) return;
    askedAt.current = Date.now();
    void api('GET /site').then((reply) => reply.ok && setFetched({ since: rendered, ...reply.value }));
  }, [pathname, rendered]);
  return fetched.since === rendered ? fetched.site : rendered;
}
