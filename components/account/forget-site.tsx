'use client';

import { useEffect } from 'react';

/** What a members' site has stored for offline use must not outlast the membership, or reach the browser's next user. */
export function ForgetSite(): null {
  useEffect(() => {
    // Plain HTTP has no caches, and a private window may refuse them.
    if (!('caches' in window)) return;
    caches
      .keys()
      .then((names) => Promise.all(names.map((name) => caches.delete(name))))
      .catch(() => undefined);
  }, []);
  return null;
}
