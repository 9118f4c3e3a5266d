import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { canPlayOffline, keepForOffline } from '@/lib/client/install';
import { useWake } from '@/lib/client/use-wake';

/** Stores the page for offline play, and says whether that has worked. */
export function OfflineNote(): ReactNode {
  const t = useTranslations('local.offline');
  const [copy, setCopy] = useState<'saving' | 'ready' | 'missing'>('saving');
  function store(): void {
    // An earlier copy works while it is being renewed.
    void canPlayOffline()
      .then((isKept) => isKept && setCopy('ready'))
      .then(() => keepForOffline(true))
      .then((isKept) => setCopy(isKept ? 'ready' : 'missing'));
  }
  useEffect(store, []);
  useWake(() => (copy === 'missing' ? store() : undefined));
  return <p className="px-2 text-center text-xs text-muted">{t(copy)}</p>;
}
