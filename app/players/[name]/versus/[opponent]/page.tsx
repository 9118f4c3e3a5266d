import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { cache, type ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { PlayerName } from '@/components/players/player-name';
import { GameTabs, recordToShow } from '@/components/profiles/game-tabs';
import { PastMatchList } from '@/components/profiles/past-match-list';
import { VersusCard } from '@/components/profiles/versus-card';
import { Page } from '@/components/ui/page';
import { Pager } from '@/components/ui/pager';
import { versusPath, withQuery } from '@/lib/protocol/links';
import { parse } from '@/lib/protocol/parse';
import { pastMatchQuerySchema, type HeadToHead } from '@/lib/protocol/players';
import { found, type SearchParams } from '@/lib/server/api/pages/pages';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

interface Props {
  params: Promise<{ name: string; opponent: string }>;
  searchParams: SearchParams;
}

const findPair = cache(async (name: string, opponent: string): Promise<HeadToHead> =>
  found(await pageRuntime().profiles.headToHead(name, opponent)),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { name, opponent } = await params;
  const [{ players }, t] = await Promise.all([findPair(name, opponent), getTranslations('versus')]);
  return { title: t('title', { first: players[0].name, second: players[1].name }) };
}

async function VersusPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { name, opponent } = await params;
  const [{ players, records }, t] = await Promise.all([
    // Next.js decodes the parameters for metadata, but not for a page.
    findPair(decodeURIComponent(name), decodeURIComponent(opponent)),
    getTranslations('versus'),
  ]);
  const [first, second] = players;
  const { game: chosen, cursor } = found(parse(pastMatchQuerySchema, await searchParams));
  const record = recordToShow(records, chosen);
  const filter = { game: record.game, opponent: second.name };
  const { profiles, now } = pageRuntime();
  const page = found(await profiles.pastMatches(first.name, { ...filter, cursor }));
  const path = versusPath(first.name, second.name);

  return (
    <Page
      title={
        <>
          <PlayerName user={first} /> <span className="text-muted">{t('against')}</span>{' '}
          <PlayerName user={second} />
        </>
      }
    >
      <GameTabs path={path} records={records} current={record.game} />
      <VersusCard players={players} record={record} />
      <PastMatchList matches={page.matches} player={first} filter={filter} now={now()} />
      <Pager
        hrefOf={(at) => withQuery(path, { game: record.game, cursor: at })}
        isFirst={cursor === undefined}
        next={page.next}
      />
    </Page>
  );
}

export default withMessages('/players/[name]/versus/[opponent]', VersusPage);
