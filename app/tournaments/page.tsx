import { Swords } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { LivePage } from '@/components/session/live-page';
import { NewTournament } from '@/components/tournaments/new-tournament';
import { RegisterNote, Summary } from '@/components/tournaments/summary';
import { Card } from '@/components/ui/card';
import { LinkTabs } from '@/components/ui/link-tabs';
import { EmptyNote, Page } from '@/components/ui/page';
import { Pager } from '@/components/ui/pager';
import { CATALOG } from '@/lib/protocol/catalog';
import { TOURNAMENTS_CHANNEL } from '@/lib/protocol/channels';
import { TOURNAMENTS_PATH, withQuery } from '@/lib/protocol/links';
import { parse } from '@/lib/protocol/parse';
import { tournamentQuerySchema } from '@/lib/protocol/tournaments';
import { isRegistered } from '@/lib/protocol/user';
import { found, titled, type SearchParams } from '@/lib/server/api/pages/pages';
import { pageUser } from '@/lib/server/node/wiring/page-user';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';

export const generateMetadata = titled('menu.tournaments');

export default async function TournamentsPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const [user, t] = await Promise.all([pageUser(), getTranslations()]);
  const { status, cursor } = found(parse(tournamentQuerySchema, await searchParams));
  const { now } = sharedRuntime();
  const { tournaments, next } = await sharedRuntime().tournaments.list({ status, cursor });
  return (
    <Page title={t('menu.tournaments')}>
      <LivePage channel={TOURNAMENTS_CHANNEL} />
      <div className="flex flex-wrap gap-2">
        <LinkTabs
          label={t('tournament.statusLabel')}
          tabs={([undefined, 'finished'] as const).map((each) => ({
            href: withQuery(TOURNAMENTS_PATH, { status: each }),
            name: t(each ? 'tournament.statuses.finished' : 'tournament.current'),
            isCurrent: each === status,
          }))}
        />
        {user && isRegistered(user) && <NewTournament catalog={CATALOG} />}
      </div>
      {tournaments.length === 0 ? (
        <EmptyNote Icon={Swords}>{t('tournament.empty')}</EmptyNote>
      ) : (
        <Card>
          <ul className="divide-y divide-line">
            {tournaments.map((tournament) => (
              <li key={tournament.id} className="p-3">
                <Summary isListed tournament={tournament} now={now()} />
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Pager
        hrefOf={(at) => withQuery(TOURNAMENTS_PATH, { status, cursor: at })}
        isFirst={cursor === undefined}
        next={next}
      />
      {!(user && isRegistered(user)) && <RegisterNote />}
    </Page>
  );
}
