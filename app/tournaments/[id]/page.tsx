import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { cache, type ReactNode } from 'react';
import { PlayerName } from '@/components/players/player-name';
import { LivePage } from '@/components/session/live-page';
import { EntryControls } from '@/components/tournaments/entry-controls';
import { PairingList } from '@/components/tournaments/pairing-list';
import { RegisterNote, Summary } from '@/components/tournaments/summary';
import { Crosstable, StandingsTable } from '@/components/tournaments/tables';
import { Card } from '@/components/ui/card';
import { Page } from '@/components/ui/page';
import { Pager } from '@/components/ui/pager';
import { tournamentChannel } from '@/lib/protocol/channels';
import { tournamentPath, withQuery } from '@/lib/protocol/links';
import { parse } from '@/lib/protocol/parse';
import { numberedQuerySchema } from '@/lib/protocol/requests';
import type { Tournament, TournamentBoard } from '@/lib/protocol/tournaments';
import { isRegistered } from '@/lib/protocol/user';
import { found, type SearchParams } from '@/lib/server/api/pages/pages';
import { pageUser } from '@/lib/server/node/wiring/page-user';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';

interface Props {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

/** Both the page and its readers grow with the field, so at a fixed pace their cost would grow as its square. */
const GAP_MS_A_PLAYER = 30;

const findBoard = cache(async (id: string): Promise<TournamentBoard> =>
  found(await sharedRuntime().tournaments.board(id)),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await findBoard((await params).id)).tournament.name };
}

async function TakePart({ tournament }: { tournament: Tournament }): Promise<ReactNode> {
  const user = await pageUser();
  if (tournament.status === 'finished' || tournament.status === 'cancelled') return null;
  if (!user || !isRegistered(user)) return <RegisterNote />;
  const { entry } = found(await sharedRuntime().tournaments.entries.read(tournament.id, user.id));
  return <EntryControls tournament={tournament} entry={entry} user={user} />;
}

export default async function TournamentPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ id }, user, t] = await Promise.all([params, pageUser(), getTranslations('tournament')]);
  const { cursor } = found(parse(numberedQuerySchema, await searchParams));
  const { tournaments, now } = sharedRuntime();
  const { tournament, standings, crosstable, playing } = await findBoard(id);
  const { results, next } = found(await tournaments.results(id, cursor));
  return (
    <Page title={<bdi>{tournament.name}</bdi>}>
      <LivePage channel={tournamentChannel(id)} gapMs={standings.length * GAP_MS_A_PLAYER} />
      <Card className="space-y-3 p-4">
        <Summary tournament={tournament} now={now()} />
        <p className="text-sm text-muted">
          {t(`rules.${tournament.format}`)}{' '}
          {t.rich('by', { creator: () => <PlayerName user={tournament.creator} /> })}
        </p>
        <TakePart tournament={tournament} />
      </Card>
      <StandingsTable standings={standings} userId={user?.id} />
      <PairingList title={t('playing')} pairings={playing} />
      <Crosstable standings={standings} crosstable={crosstable} />
      <PairingList title={t('results')} pairings={results} />
      <Pager
        hrefOf={(at) => withQuery(tournamentPath(id), { cursor: at })}
        isFirst={cursor === undefined}
        next={next}
      />
    </Page>
  );
}
