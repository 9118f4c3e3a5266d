import { useRef, useState } from 'react';
import { api } from '@/lib/client/api';
import { usePoll } from '@/lib/client/use-poll';
import { useChannel } from '@/lib/client/use-realtime';
import { userChannel } from '@/lib/protocol/channels';
import type { Role, TournamentBoard } from '@/lib/protocol/tournaments';

import { useSession } from '../session/session';

/** The board tells of most changes to a role. This finds the rest, such as a place that has come free. */
const POLL_MS = 60_000;

/** Differs when the board says something new of a user's role. */
function newsOf({ tournament, standings, playing }: TournamentBoard, userId: string): string {
  const { status, acts, round, rounds } = tournament;
  const place = standings.find(({ player }) => player.id === userId);
  const game = playing.find(({ players }) => players.some(({ id }) => id === userId));
  return [
    userId,
    status,
    acts,
    round === rounds,
    place?.active,
    place?.points,
    place?.losses,
    game?.id,
  ].join();
}

/** Follows what the user is, and may do, in a tournament. */
export function useRole(board: TournamentBoard, initial: Role | null): [Role | null, () => Promise<void>] {
  const { id } = board.tournament;
  const { user } = useSession();
  const [role, setRole] = useState(initial);
  const looks = useRef(0);

  async function look(): Promise<void> {
    const number = ++looks.current;
    const reply = await api('GET /tournaments/{id}/role', id);
    if (reply.ok && number === looks.current) setRole(reply.value);
  }

  useChannel(user && userChannel(user.id), {
    notification: ({ notification }) => notification.kind === 'tournament' && void look(),
  });
  usePoll(user && newsOf(board, user.id), POLL_MS, look);
  return [role, look];
}
