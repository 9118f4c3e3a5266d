import { useRouter } from 'next/navigation';
import { useEffect, useRef, useState } from 'react';
import { api, isRefusal, type Reply } from '@/lib/client/api';
import { hasRunningClock } from '@/lib/client/own-shelves';
import { useOffer } from '@/lib/client/use-offer';
import { usePoll } from '@/lib/client/use-poll';
import type { GameName } from '@/lib/games/registry';
import { roomPath } from '@/lib/protocol/links';
import type { Room } from '@/lib/protocol/resources';
import type { Ticket } from '@/lib/protocol/social';
import { useCommand } from '../session/use-command';
import { useExplain } from '../session/use-explain';

const POLL_MS = 1000;

type Search =
  | { kind: 'searching'; isCutOff: boolean }
  /** The user has a clock running in this room, and has yet to say that they want a second. */
  | { kind: 'playing'; room: Room }
  | { kind: 'refused'; reason: string }
  | { kind: 'over' };

interface QuickPlay {
  search: Search;
  searchAnyway: () => void;
  /** Leaves the queue. False when that was too late, and the user is on their way to the game. */
  stop: () => Promise<boolean>;
}

const SEARCHING: Search = { kind: 'searching', isCutOff: false };

/** Keeps the user in the queue while the component is there, and takes them to their game. */
export function useQuickPlay(game: GameName): QuickPlay {
  const [router, explain, { run }] = [useRouter(), useExplain(), useCommand()];
  const place = useOffer('quick play', () => api('DELETE /quick-play'));
  const [search, setSearch] = useState<Search>(SEARCHING);
  const progress = useRef({ mayJoin: false, hasJoined: false, isAsking: false, isOver: false });
  /** A ticket outlives its game, so the room that it had before this search is not this search's. */
  const oldRoomId = useRef<string | null>(undefined);

  function follow(ticket: Ticket | null): boolean {
    if (!ticket?.roomId || ticket.roomId === oldRoomId.current) return false;
    place.forget();
    router.push(roomPath(ticket.roomId));
    return true;
  }

  /** It reads before it joins, because a join whose reply was lost may have been paired since. */
  async function advance(): Promise<Reply<Search>> {
    if (!progress.current.mayJoin) {
      const own = await api('GET /me/games');
      if (!own.ok) return own;
      const room = own.value.rooms.find(hasRunningClock);
      if (room) return { ok: true, value: { kind: 'playing', room } };
      progress.current.mayJoin = true;
    }
    const read = await api('GET /quick-play');
    if (!read.ok) return read;
    const { ticket } = read.value;
    if (oldRoomId.current === undefined) oldRoomId.current = ticket?.roomId ?? null;
    if (progress.current.isOver || follow(ticket)) return { ok: true, value: { kind: 'over' } };
    // A ticket lapses while a phone sleeps.
    if (progress.current.hasJoined && ticket) return { ok: true, value: SEARCHING };
    const joined = await place.make(api('POST /quick-play', { game }));
    progress.current.hasJoined = joined.ok;
    return joined.ok ? { ok: true, value: SEARCHING } : joined;
  }

  usePoll(search.kind === 'searching' ? game : null, POLL_MS, async () => {
    if (progress.current.isAsking) return;
    progress.current.isAsking = true;
    const reply = await run(advance, () => undefined);
    progress.current.isAsking = false;
    if (progress.current.isOver) return;
    if (reply.ok) setSearch(reply.value);
    else if (!isRefusal(reply.problem)) setSearch({ kind: 'searching', isCutOff: true });
    else setSearch({ kind: 'refused', reason: explain(reply.problem) });
  });

  useEffect(() => {
    const { current } = progress;
    current.isOver = false;
    return (): void => void (current.isOver = true);
  }, []);

  return {
    search,
    searchAnyway(): void {
      progress.current.mayJoin = true;
      setSearch(SEARCHING);
    },
    async stop(): Promise<boolean> {
      const wasPaired = search.kind === 'over';
      progress.current.isOver = true;
      setSearch({ kind: 'over' });
      const left = await place.withdraw();
      return !wasPaired && !(left?.ok && follow(left.value.ticket));
    },
  };
}
