'use client';

import { Swords } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { useLive } from '@/lib/client/use-live';
import { TOURNAMENTS_CHANNEL } from '@/lib/protocol/channels';
import { TOURNAMENTS_PATH, withQuery } from '@/lib/protocol/links';
import type { TournamentPage, TournamentQuery } from '@/lib/protocol/tournaments';
import { OfflineBanner } from '../session/offline-banner';

import { EmptyNote } from '../ui/page';
import { Pager } from '../ui/pager';
import { SummaryList } from './summary-list';

interface Props {
  initial: TournamentPage;
  query: TournamentQuery;
  now: number;
}

export function TournamentList({ initial, query, now }: Props): ReactNode {
  const t = useTranslations('tournament');
  const [{ tournaments, next }] = useLive(initial, TOURNAMENTS_CHANNEL, () => api('GET /tournaments', query));
  return (
    <>
      <OfflineBanner />
      {tournaments.length === 0 ? (
        <EmptyNote Icon={Swords}>{t('empty')}</EmptyNote>
      ) : (
        <SummaryList tournaments={tournaments} now={now} />
      )}
      <Pager
        hrefOf={(cursor) => withQuery(TOURNAMENTS_PATH, { ...query, cursor })}
        isFirst={query.cursor === undefined}
        next={next}
      />
    </>
  );
}
