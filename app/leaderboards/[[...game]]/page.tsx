import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { LiveLeaderboard } from '@/components/profiles/live-leaderboard';
import { LinkTabs } from '@/components/ui/link-tabs';
import { Page } from '@/components/ui/page';
import { GAME_NAMES } from '@/lib/games/registry';
import { leaderboardPath } from '@/lib/protocol/links';
import { parse } from '@/lib/protocol/parse';
import { LEADERBOARD_ORDERS, leaderboardQuerySchema } from '@/lib/protocol/players';
import { REGISTERED_KINDS } from '@/lib/protocol/user';
import { found, titled, type SearchParams } from '@/lib/server/api/pages/pages';
import { findGame } from '@/lib/server/features/profiles/find-game';
import { pageUser } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

interface Props {
  params: Promise<{ game?: string[] }>;
  searchParams: SearchParams;
}

export const generateMetadata = titled('menu.leaderboards');

async function LeaderboardPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [user, t] = await Promise.all([pageUser(), getTranslations()]);
  const game = found(findGame(((await params).game ?? GAME_NAMES.slice(0, 1)).join('/')));
  const query = found(parse(leaderboardQuerySchema, await searchParams));
  const board = found(await pageRuntime().profiles.leaderboard(game, query, user?.id ?? null));
  const { by, kind } = query;
  const hrefOf = (change: object, name = game): string => leaderboardPath(name, { by, kind, ...change });

  return (
    <Page title={t('menu.leaderboards')}>
      <div className="flex flex-wrap gap-2">
        <LinkTabs
          label={t('challenge.game')}
          tabs={GAME_NAMES.map((each) => ({
            href: hrefOf({}, each),
            name: t(`games.${each}.name`),
            isCurrent: each === game,
          }))}
        />
        <LinkTabs
          label={t('leaderboard.by')}
          tabs={LEADERBOARD_ORDERS.map((each) => ({
            href: hrefOf({ by: each }),
            name: t(`leaderboard.columns.${each}`),
            isCurrent: each === by,
          }))}
        />
        <LinkTabs
          label={t('leaderboard.kind')}
          tabs={REGISTERED_KINDS.map((each) => ({
            href: hrefOf({ kind: each }),
            name: t(`leaderboard.kinds.${each}`),
            isCurrent: each === kind,
          }))}
        />
      </div>
      <LiveLeaderboard key={hrefOf(query)} initial={board} game={game} query={query} />
      <p className="px-1 text-sm text-muted">{t('leaderboard.rule')}</p>
    </Page>
  );
}

export default withMessages('/leaderboards/[[...game]]', LeaderboardPage);
