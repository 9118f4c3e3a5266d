import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { cache, type ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { AtTable } from '@/components/games/at-table';
import { ReplayScreen } from '@/components/match/replay-screen';
import { DeadEnd } from '@/components/ui/dead-end';
import { REPLAY_PAGE_SIZE } from '@/lib/protocol/limits';
import { stepIn } from '@/lib/protocol/links';
import type { Match } from '@/lib/protocol/resources';
import { namerOf } from '@/lib/protocol/user';
import { found, previewCard } from '@/lib/server/api/pages/pages';
import { pageSite } from '@/lib/server/node/renderer/page-site';
import { pageUser } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ step?: unknown }>;
}

const findMatch = cache(async (id: string): Promise<Match> =>
  found(await pageRuntime().matches.get(id, (await pageUser())?.id ?? null)),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const [{ game, players }, t] = await Promise.all([findMatch((await params).id), getTranslations()]);
  const title = t('replay.title', {
    game: t(`games.${game}.name`),
    first: namerOf(t)(players[0]),
    second: namerOf(t)(players[1]),
  });
  return { title, ...previewCard(await pageSite(), title, t('card.replay'), game) };
}

async function MatchPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [match, t] = await Promise.all([findMatch((await params).id), getTranslations('replay')]);
  const step = stepIn((await searchParams).step, match.seq);
  const replay = await pageRuntime().matches.replay(match.id, step - (step % REPLAY_PAGE_SIZE));
  // It cannot lead to the room, which may be unlisted.
  if (!replay.ok) return <DeadEnd title={t('running.title')} text={t('running.text')} />;
  const event = await pageRuntime().tournaments.archive.eventOf(
    match.settings,
    (await pageUser())?.id ?? null,
  );
  return (
    <AtTable game={match.game}>
      <ReplayScreen key={match.id} match={match} first={replay.value} event={event} />
    </AtTable>
  );
}

export default withMessages('/matches/[id]', MatchPage);
