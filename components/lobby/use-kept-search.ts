import { useRouter } from 'next/navigation';
import { useRef, useState } from 'react';
import { api } from '@/lib/client/api';
import { readPreference, usePreference, writePreference } from '@/lib/client/preferences';
import { usePoll } from '@/lib/client/use-poll';
import { useChannel } from '@/lib/client/use-realtime';
import { isOnShow, useWake } from '@/lib/client/use-wake';
import type { GameName } from '@/lib/games/registry';
import { userChannel } from '@/lib/protocol/channels';
import { roomPath } from '@/lib/protocol/links';
import type { Ticket } from '@/lib/protocol/social';
import type { Pace } from '@/lib/room/pace';
import { useSession } from '../session/session';
import { useCommand } from '../session/use-command';

/** A push tells of each change. This only makes up for one that was lost. */
const REREAD_MS = 5000;

export type Search = { game: GameName; pace: Pace } & (
  | { kind: 'looking' }
  /** `readAt` is by `performance.now()`. */
  | { kind: 'asked'; leftMs: number; agreed: boolean; readAt: number }
  /** The server has dropped the ticket: after a question, or while the device slept. */
  | { kind: 'stopped'; wasAsked: boolean }
);

interface Commands {
  search: Search | null;
  isBusy: boolean;
  accept: () => void;
  stop: () => void;
  /** Closes the news that the search has stopped. */
  dismiss: () => void;
  resume: (search: Search) => void;
}

function searchOf({ game, pace, question }: Ticket): Search {
  const terms = { game, pace: pace ?? 'fast' } as const;
  return question
    ? { ...terms, kind: 'asked', ...question, readAt: performance.now() }
    : { ...terms, kind: 'looking' };
}

/**
 * Follows a ticket that asks. Every tab does so by itself, from the server, so an answer in one shows in all.
 * `onPassed` tells of a question that has gone while the search goes on.
 */
export function useKeptSearch(onPassed: () => void): Commands {
  const [router, { run, isBusy }] = [useRouter(), useCommand()];
  const userId = useSession().user?.id ?? null;
  const [isLooking] = usePreference('isLooking');
  const [search, setSearch] = useState<Search | null>(null);
  const progress = useRef({ search, requests: 0, hasAccepted: false });

  function show(next: Search | null): void {
    progress.current.search = next;
    if (next?.kind !== 'asked') progress.current.hasAccepted = false;
    setSearch(next);
  }

  function absorb(ticket: Ticket | null): void {
    const { search: before, hasAccepted } = progress.current;
    const isWanted = readPreference('isLooking');
    if (ticket?.ask && ticket.roomId === null) {
      if (before?.kind === 'asked' && !ticket.question) onPassed();
      return show(searchOf(ticket));
    }
    // The mark stays, so that every tab says so until one is answered.
    if (!ticket && before && isWanted)
      return show(
        before.kind === 'stopped'
          ? before
          : { ...before, kind: 'stopped', wasAsked: before.kind === 'asked' },
      );

    show(null);
    // The match opens in the tab that said yes, or else in one that is on show.
    if (ticket?.ask && ticket.roomId !== null) {
      if (!hasAccepted && !(isWanted && isOnShow())) return;
      router.push(roomPath(ticket.roomId));
    }
    if (isWanted) writePreference('isLooking', false);
  }

  async function read(): Promise<void> {
    const number = ++progress.current.requests;
    const reply = await api('GET /quick-play');
    if (reply.ok && number === progress.current.requests) absorb(reply.value.ticket);
  }

  const isOn = userId !== null && (isLooking || search !== null);
  usePoll(isOn ? `${userId} ${String(isLooking)}` : null, REREAD_MS, read);
  useWake(() => (isOn ? read() : undefined));
  useChannel(isOn ? userChannel(userId) : null, { ticket: () => void read() });

  async function leave(): Promise<void> {
    const reply = await run(() => api('DELETE /quick-play'));
    if (!reply.ok) return;
    // If it was too late to leave, the match has started, and this tab goes to it.
    progress.current.hasAccepted = true;
    progress.current.requests++;
    writePreference('isLooking', false);
    absorb(reply.value.ticket);
  }

  return {
    search,
    isBusy,
    accept(): void {
      progress.current.hasAccepted = true;
      void run(() => api('POST /quick-play/accept')).then(read);
    },
    stop: () => void leave(),
    dismiss(): void {
      writePreference('isLooking', false);
      show(null);
    },
    resume: ({ game, pace }) => void run(() => api('POST /quick-play', { game, pace, ask: true })).then(read),
  };
}
