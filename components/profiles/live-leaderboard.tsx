'use client';

import type { ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { useLive } from '@/lib/client/use-live';
import type { GameName } from '@/lib/games/registry';
import { ratingsChannel } from '@/lib/protocol/channels';
import { leaderboardPath } from '@/lib/protocol/links';
import type { Leaderboard, LeaderboardQuery } from '@/lib/protocol/players';
import { OfflineBanner } from '../session/offline-banner';
import { useSession } from '../session/session';
import { Pager } from '../ui/pager';
import { LeaderboardTable, YourPlace } from './leaderboard-table';

interface Props {
  initial: Leaderboard;
  game: GameName;
  query: LeaderboardQuery;
}

export function LiveLeaderboard({ initial, game, query }: Props): ReactNode {
  const { user } = useSession();
  const [board] = useLive(initial, ratingsChannel(game), () => api('GET /leaderboards/{game}', game, query));
  return (
    <>
      <OfflineBanner />
      {(user?.kind === 'bot') === (query.kind === 'bot') && <YourPlace you={board.you} />}
      <LeaderboardTable entries={board.entries} userId={user?.id} />
      <Pager
        hrefOf={(cursor) => leaderboardPath(game, { ...query, cursor })}
        isFirst={query.cursor === undefined}
        next={board.next}
      />
    </>
  );
}
