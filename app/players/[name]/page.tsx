import type { Metadata } from 'next';
import { getFormatter, getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { BlockButton } from '@/components/chat/block-button';
import { ReportButton } from '@/components/moderation/report-button';
import { BotMark, PlayerName } from '@/components/players/player-name';
import { ChallengeButton } from '@/components/profiles/challenge-button';
import { CompareForm } from '@/components/profiles/compare-form';
import { GameTabs, recordToShow } from '@/components/profiles/game-tabs';
import { LadderCard } from '@/components/profiles/ladder-card';
import { PastMatchList } from '@/components/profiles/past-match-list';
import { RecordCard } from '@/components/profiles/record-card';
import { Trophies } from '@/components/profiles/trophies';
import { buttonClass } from '@/components/ui/button';
import { Link } from '@/components/ui/link';
import { Page } from '@/components/ui/page';
import { Pager } from '@/components/ui/pager';
import { CATALOG } from '@/lib/protocol/catalog';
import { historyPath, playerPath, versusPath, withQuery } from '@/lib/protocol/links';
import { parse } from '@/lib/protocol/parse';
import { pastMatchQuerySchema, type Profile } from '@/lib/protocol/players';
import { found, type SearchParams } from '@/lib/server/api/pages/pages';
import { isPageForModerator, pageUser } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

interface Props {
  params: Promise<{ name: string }>;
  searchParams: SearchParams;
}

const findPlayer = cache(
  async (name: string): Promise<Profile> => found(await pageRuntime().profiles.read(name)).player,
);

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
  const { game: chosen, cursor, opponent } = found(parse(pastMatchQuerySchema, await searchParams));
  const { id, name, owner, records } = player;
  const record = recordToShow(records, chosen);
  const { game } = record;
  const { profiles, tournaments, users, now } = pageRuntime();
  const rival = opponent === undefined ? null : await users.find(opponent);
  if (rival?.ok && rival.value.id !== id)
    redirect(withQuery(versusPath(name, rival.value.name), { game: chosen }));

  const reader = await pageUser();
  const [chart, page, { trophies }] = await Promise.all([
    profiles.chart({ name, game }),
    profiles.pastMatches(name, { game, cursor }).then(found),
    tournaments.archive.trophies(name, reader?.id ?? null).then(found),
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
          {owner && (
            <>
              {' '}
              ·{' '}
              {t.rich('player.owner', {
                owner: () => <PlayerName user={owner} className="font-semibold text-ink" />,
              })}
            </>
          )}
          {' · '}
          {t(player.isBanned ? 'player.banned' : player.isOnline ? 'room.online' : 'room.offline')}
        </p>
        {(await isPageForModerator()) && (
          <Link href={historyPath(id)} className={buttonClass('quiet')}>
            {t('moderation.moderate')}
          </Link>
        )}
        <ReportButton players={[{ id, name, kind: player.kind }]} tone="quiet" />
        <BlockButton player={player} />
        {!player.isBanned && <ChallengeButton player={player} catalog={CATALOG} />}
      </div>
      <Trophies trophies={trophies} />
      <GameTabs path={playerPath(name)} records={records} current={game} />
      <RecordCard record={record} chart={found(chart)} />
      {record.computer && <LadderCard game={game} climb={record.computer} />}
      <CompareForm
        name={name}
        game={game}
        opponent={opponent ?? (reader?.id === id ? undefined : reader?.name)}
        isUnknown={rival !== null}
      />
      <PastMatchList matches={page.matches} player={player} filter={{ game }} now={now()} />
      <Pager
        hrefOf={(at) => withQuery(playerPath(name), { game, cursor: at })}
        isFirst={cursor === undefined}
        next={page.next}
      />
    </Page>
  );
}

export default withMessages('/players/[name]', PlayerPage);
