import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { NewTournament } from '@/components/tournaments/new-tournament';
import { RegisterNote } from '@/components/tournaments/register-note';
import { TournamentList } from '@/components/tournaments/tournament-list';
import { LinkTabs } from '@/components/ui/link-tabs';
import { Page } from '@/components/ui/page';
import { CATALOG } from '@/lib/protocol/catalog';
import { TOURNAMENTS_PATH, withQuery } from '@/lib/protocol/links';
import { parse } from '@/lib/protocol/parse';
import { tournamentQuerySchema, type TournamentQuery } from '@/lib/protocol/tournaments';
import { isRegistered } from '@/lib/protocol/user';
import { found, titled, type SearchParams } from '@/lib/server/api/pages/pages';
import { pageUser } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export const generateMetadata = titled('menu.tournaments');

async function TournamentsPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactNode> {
  const [user, t] = await Promise.all([pageUser(), getTranslations()]);
  const asked = found(parse(tournamentQuerySchema, await searchParams));
  const query: TournamentQuery = { order: asked.status ? 'latest' : 'earliest', ...asked };
  const { now, tournaments } = pageRuntime();
  const page = await tournaments.lists.page(query, user?.id ?? null);
  return (
    <Page title={t('menu.tournaments')}>
      <div className="flex flex-wrap gap-2">
        <LinkTabs
          label={t('tournament.statusLabel')}
          tabs={([undefined, 'finished', 'cancelled'] as const).map((each) => ({
            href: withQuery(TOURNAMENTS_PATH, { status: each }),
            name: t(each ? `tournament.statuses.${each}` : 'tournament.current'),
            isCurrent: each === query.status,
          }))}
        />
        {user && isRegistered(user) && <NewTournament catalog={CATALOG} />}
      </div>
      <TournamentList key={JSON.stringify(query)} initial={page} query={query} now={now()} />
      {!(user && isRegistered(user)) && <RegisterNote />}
    </Page>
  );
}

export default withMessages('/tournaments', TournamentsPage);
