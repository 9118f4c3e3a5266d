import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { usePoll } from '@/lib/client/use-poll';
import { isOnShow, useWake } from '@/lib/client/use-wake';
import type { Highlights as Lists } from '@/lib/protocol/tournaments';
import { SectionHead } from '../ui/section-head';
import { SummaryList } from './summary-list';

/** It does not follow the lists' channel, on which each entry anywhere would make every home page fetch. */
const POLL_MS = 30_000;

/** The home page's tournaments, which are fetched so that its HTML stays small. */
export function Highlights({ now }: { now: number }): ReactNode {
  const t = useTranslations('tournament.highlights');
  const [lists, setLists] = useState<Lists>({ running: [], coming: [] });

  async function look(): Promise<void> {
    const reply = isOnShow() ? await api('GET /lobby/tournaments') : null;
    if (reply?.ok) setLists(reply.value);
  }
  usePoll('highlights', POLL_MS, look);
  useWake(look);

  return (['running', 'coming'] as const).map(
    (shelf) =>
      lists[shelf].length > 0 && (
        <section
          key={shelf}
          aria-label={t(shelf)}
          className={lists.running[0] && lists.coming[0] ? undefined : 'sm:col-span-2'}
        >
          <SectionHead title={t(shelf)} />
          <SummaryList tournaments={lists[shelf]} now={now} />
        </section>
      ),
  );
}
