import { useRouter } from 'next/navigation';
import { useEffect, useRef, useState } from 'react';
import { api, isRefusal, type Reply } from '@/lib/client/api';
import { writePreference } from '@/lib/client/preferences';
import { useOffer } from '@/lib/client/use-offer';
import { usePoll } from '@/lib/client/use-poll';
import type { GameName } from '@/lib/games/registry';
import { roomPath } from '@/lib/protocol/links';
import type { Problem } from '@/lib/protocol/refusal';
import type { Room } from '@/lib/protocol/resources';
import type { Ticket } from '@/lib/protocol/social';
import type { Pace } from '@/lib/room/pace';
import { hasRunningClock } from '@/lib/room/running-clock';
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
  /** Stays in the queue, to be asked when someone turns up. False if that failed, or came too late. */
  keepLooking: () => Promise<boolean>;
}

type TicketReply = Reply<{ ticket: Ticket | null }>;

const SEARCHING: Search = { kind: 'searching', isCutOff: false };

/** Keeps the user in the queue while the component is there, and takes them to their game. */
export function useQuickPlay(game: GameName, pace: Pace): QuickPlay {
  const [router, explain, { run }] = [useRouter(), useExplain(), useCommand()];
  const place = useOffer('quick play', () => api('DELETE /quick-play'));
  const [search, setSearch] = useState<Search>(SEARCHING);
  const progress = useRef({ mayJoin: false, hasJoined: false, isOver: false, isCancelled: false, pace });
  const step = useRef<Promise<unknown> | null>(null);
  /** A ticket outlives its game, so the room that it had before this search is not this search's. */
  const oldRoomId = useRef<string | null>(undefined);

  const isNewRoom = (roomId?: string | null): roomId is string =>
    Boolean(roomId) && roomId !== oldRoomId.current;

  function follow(ticket: Ticket | null): boolean {
    const roomId = ticket?.roomId;
    if (!isNewRoom(roomId)) return false;
    place.forget();
    router.push(roomPath(roomId));
    return true;
  }

  function join(ask: boolean): Promise<TicketReply> {
    return place.make(api('POST /quick-play', { game, pace, ask }));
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

    if (progress.current.hasJoined && ticket) {
      if (progress.current.pace === pace) return { ok: true, value: SEARCHING };
      // Unlike a join, a change leaves a ticket that has just been paired as it is.
      const changed = await api('PATCH /quick-play', { pace });
      if (changed.ok) progress.current.pace = pace;
      return changed.ok ? { ok: true, value: SEARCHING } : changed;
    }
    // Also for a ticket that has lapsed while a phone slept.
    const joined = await join(false);
    Object.assign(progress.current, { hasJoined: joined.ok, pace });
    if (joined.ok) writePreference('isLooking', false);
    return joined.ok ? { ok: true, value: SEARCHING } : joined;
  }

  /** Once the ticket asks, nothing can pair it unseen, so a join can safely follow. */
  async function startAsking(): Promise<TicketReply> {
    await step.current;
    if (oldRoomId.current === undefined) return join(true);
    const changed = await api('PATCH /quick-play', { ask: true });
    return changed.ok && !isNewRoom(changed.value.ticket?.roomId) ? join(true) : changed;
  }

  function fail(problem: Problem | null): void {
    setSearch(
      isRefusal(problem)
        ? { kind: 'refused', reason: explain(problem) }
        : { kind: 'searching', isCutOff: true },
    );
  }

  function settle(reply: Reply<Search>): void {
    if (progress.current.isOver) return;
    if (reply.ok) setSearch(reply.value);
    else fail(reply.problem);
  }

  usePoll(search.kind === 'searching' ? `${game} ${pace}` : null, POLL_MS, async () => {
    if (step.current || progress.current.isOver) return;
    const asking = (step.current = run(advance, () => undefined));
    const reply = await asking;
    step.current = null;
    settle(reply);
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
    async keepLooking(): Promise<boolean> {
      progress.current.isOver = true;
      setSearch({ kind: 'over' });
      const reply = await run(startAsking, () => undefined);
      if (progress.current.isCancelled) return place.withdraw().then(() => false);
      if (!reply.ok) {
        // The ticket may ask by now, so the dialog joins afresh.
        Object.assign(progress.current, { isOver: false, hasJoined: false });
        fail(reply.problem);
        return false;
      }
      if (follow(reply.value.ticket)) return false;
      place.forget();
      writePreference('isLooking', true);
      return true;
    },
    async stop(): Promise<boolean> {
      const wasPaired = search.kind === 'over';
      Object.assign(progress.current, { isOver: true, isCancelled: true });
      setSearch({ kind: 'over' });
      const left = await place.withdraw();
      return !wasPaired && !(left?.ok && follow(left.value.ticket));
    },
  };
}
