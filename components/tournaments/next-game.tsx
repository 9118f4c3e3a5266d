import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { usePoll } from '@/lib/client/use-poll';
import { useChannel } from '@/lib/client/use-realtime';
import { userChannel } from '@/lib/protocol/channels';
import { roomPath, tournamentPath } from '@/lib/protocol/links';
import type { EntryReply } from '@/lib/protocol/tournaments';
import { useSession } from '../session/session';
import { buttonClass } from '../ui/button';
import { Link } from '../ui/link';

const POLL_MS = 5000;

/** The rooms that the user was already taken to. It outlives the page, so that Back does not return them there. */
const sentTo = new Set<string>();

type Entry = EntryReply['entry'];

/**
 * Follows the user's entry, and takes them to their next game, unless that is in `knownRoomId`. It looks when they are
 * notified, when `news` changes and every `pollMs`. With no news it does not follow at all. A bot's author is taken nowhere.
 */
export function useNextGame(
  tournamentId: string,
  knownRoomId: string | null,
  { initial = null, news, pollMs }: { initial?: Entry; news: string | null; pollMs: number },
): [Entry, () => Promise<void>] {
  const router = useRouter();
  const { user } = useSession();
  const [entry, setEntry] = useState(initial);

  async function look(): Promise<void> {
    const from = location.pathname;
    const reply = await api('GET /tournaments/{id}/entry', tournamentId);
    if (!reply.ok || location.pathname !== from) return;
    setEntry(reply.value.entry);
    const roomId = reply.value.entry?.roomId ?? null;
    if (roomId === null || roomId === knownRoomId || sentTo.has(roomId) || user?.kind === 'bot') return;
    sentTo.add(roomId);
    router.push(roomPath(roomId));
  }

  useChannel(news !== null && user ? userChannel(user.id) : null, { notification: () => void look() });
  usePoll(news, pollMs, look);
  return [entry, look];
}

/** What a tournament's room offers in place of a rematch. */
export function BetweenGames({
  tournamentId,
  roomId,
  isPlayer,
}: {
  tournamentId: string;
  roomId: string;
  isPlayer: boolean;
}): ReactNode {
  const t = useTranslations('tournament');
  const [entry] = useNextGame(tournamentId, roomId, {
    news: isPlayer ? tournamentId : null,
    pollMs: POLL_MS,
  });
  return (
    <div>
      <Link href={tournamentPath(tournamentId)} className={buttonClass('primary', 'w-full')}>
        {t('back')}
      </Link>
      <p aria-live="polite" className="text-sm text-muted not-empty:mt-2">
        {entry?.active && t('waiting')}
      </p>
    </div>
  );
}
