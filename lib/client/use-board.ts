import { useMemo, useState } from 'react';
import { tournamentChannel } from '../protocol/channels';
import type { TournamentProgress } from '../protocol/standings';
import type { TournamentBoard } from '../protocol/tournaments';
import { boardGapMs } from '../tournament/board-gap';
import { api } from './api';
import { mergeProgress, withProgress } from './board-progress';
import { useLive } from './use-live';
import { useChannel, useConnected } from './use-realtime';

interface LiveBoard {
  /** With what pushes have said since. */
  board: TournamentBoard;
  /** As the server last gave it, so its crosstable is in the order of its standings. */
  fetched: TournamentBoard;
  refetch: () => Promise<boolean>;
}

/** A large field's board is fetched seldom, so its scores and its countdown follow pushes in between. */
export function useBoard(initial: TournamentBoard): LiveBoard {
  const { id } = initial.tournament;
  const isConnected = useConnected();
  const [fetched, refetch] = useLive(
    initial,
    tournamentChannel(id),
    () => api('GET /tournaments/{id}', id),
    ({ tournament: { entrants, format, status, visibility } }) =>
      boardGapMs(
        entrants,
        isConnected && format === 'arena' && status === 'running' && visibility === 'public'
          ? 'pushed'
          : 'fetched',
      ),
  );
  const [progress, setProgress] = useState<TournamentProgress>({});
  useChannel(tournamentChannel(id), {
    tournament(news) {
      if (news.totals ?? news.stage) setProgress((known) => mergeProgress(known, news));
    },
  });
  return { board: useMemo(() => withProgress(fetched, progress), [fetched, progress]), fetched, refetch };
}
