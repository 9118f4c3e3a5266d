import { Download, History } from 'lucide-react';
import type { Metadata } from 'next';
import { getFormatter, getTranslations } from 'next-intl/server';
import { cache, type ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { BlockButton } from '@/components/chat/block-button';
import { BotMark } from '@/components/players/player-name';
import { ChallengeButton } from '@/components/profiles/challenge-button';
import { PastMatchRow } from '@/components/profiles/past-match-row';
import { RecordCard } from '@/components/profiles/record-card';
import { DownloadLink } from '@/components/session/download-link';
import { buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { LinkTabs } from '@/components/ui/link-tabs';
import { EmptyNote, Page } from '@/components/ui/page';
import { Pager } from '@/components/ui/pager';
import { CATALOG } from '@/lib/protocol/catalog';
import { playerPath, withQuery } from '@/lib/protocol/links';
import { parse } from '@/lib/protocol/parse';
import { pastMatchQuerySchema, type Profile } from '@/lib/protocol/players';
import { found, type SearchParams } from '@/lib/server/api/pages/pages';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';

interface Props {
  params: Promise<{ name: string }>;
  searchParams: SearchParams;
}

type GameRecord = Profile['records'][number];

const findPlayer = cache(
  async (name: string): Promise<Profile> => found(await sharedRuntime().profiles.read(name)).player,
);

const played = ({ wins, losses, ties }: GameRecord): number => wins + losses + ties;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await findPlayer((await params).name)).name };
}

async function PlayerPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [player, t, format] = await Promise.all([
    // Next.js decodes the parameters for metadata, but not for a page.
    findPlayer(decodeURIComponent((await params).name)),
    getTranslations(),
    getFormatter(),
  ]);
  const { game: chosen, cursor } = found(parse(pastMatchQuerySchema, await searchParams));
  const { id, name, records } = player;
  const record =
    records.find(({ game }) => game === chosen) ??
    records.reduce((most, each) => (played(each) > played(most) ? each : most));
  const { game } = record;
  const { profiles, now } = sharedRuntime();
  const [chart, page] = await Promise.all([
    profiles.chart({ name, game }),
    profiles.pastMatches(name, { game, cursor }).then(found),
  ]);

  return (
    <Page
      title={
        <>
          <bdi>{name}</bdi>
          <BotMark user={player} />
        </>
      }
    >
      <div className="flex flex-wrap items-center gap-2 px-1">
        <p className="flex-1 text-muted max-sm:basis-full">
          {t('player.since', {
            kind: player.kind,
            date: format.dateTime(new Date(player.joinedAt), { dateStyle: 'long' }),
          })}
          {' · '}
          {t(player.isBanned ? 'player.banned' : player.isOnline ? 'room.online' : 'room.offline')}
        </p>
        <BlockButton player={player} />
        {!player.isBanned && <ChallengeButton player={player} catalog={CATALOG} />}
      </div>
      <LinkTabs
        label={t('challenge.game')}
        tabs={records.map((each) => ({
          href: withQuery(playerPath(name), { game: each.game }),
          name: t(`games.${each.game}.name`),
          isCurrent: each === record,
        }))}
      />
      <RecordCard record={record} chart={found(chart)} />
      {page.matches.length === 0 ? (
        <EmptyNote Icon={History}>{t('player.noGames')}</EmptyNote>
      ) : (
        <Card aria-label={t('player.games')} className="overflow-hidden">
          <ul className="divide-y divide-line">
            {page.matches.map((match) => (
              <PastMatchRow key={match.id} match={match} playerId={id} now={now()} />
            ))}
          </ul>
        </Card>
      )}
      {page.matches.length > 0 && (
        <DownloadLink
          href={withQuery(`/api/v1${playerPath(name)}/games`, { game })}
          className={buttonClass('quiet', 'w-full')}
        >
          <Download className="size-4 text-muted" />
          {t('player.download', { game: t(`games.${game}.name`) })}
        </DownloadLink>
      )}
      <Pager
        hrefOf={(at) => withQuery(playerPath(name), { game, cursor: at })}
        isFirst={cursor === undefined}
        next={page.next}
      />
    </Page>
  );
}

export default withMessages('/players/[name]', PlayerPage);
