import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { usePoll } from '@/lib/client/use-poll';
import { useChannel } from '@/lib/client/use-realtime';
import { userChannel } from '@/lib/protocol/channels';
import { roomPath, tournamentPath } from '@/lib/protocol/links';
import { useSession } from '../session/session';
import { buttonClass } from '../ui/button';
import { Link } from '../ui/link';

const POLL_MS = 5000;

/** The rooms that the user was already taken to. It outlives the page, so that Back does not return them there. */
const sentTo = new Set<string>();

/** Takes an entrant to their next game, unless that is in `knownRoomId`. Returns whether more games may come. */
export function useNextGame(tournamentId: string, knownRoomId: string | null, isEntrant: boolean): boolean {
  const router = useRouter();
  const { user } = useSession();
  const [isActive, setIsActive] = useState(false);

  async function look(): Promise<void> {
    const from = location.pathname;
    const reply = await api('GET /tournaments/{id}/entry', tournamentId);
    if (!reply.ok || location.pathname !== from) return;
    const { active = false, roomId = null } = reply.value.entry ?? {};
    setIsActive(active);
    if (roomId === null || roomId === knownRoomId || sentTo.has(roomId)) return;
    sentTo.add(roomId);
    router.push(roomPath(roomId));
  }

  useChannel(isEntrant && user ? userChannel(user.id) : null, { notification: () => void look() });
  usePoll(isEntrant ? tournamentId : null, POLL_MS, look);
  return isActive;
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
  const isActive = useNextGame(tournamentId, roomId, isPlayer);
  return (
    <div>
      <Link href={tournamentPath(tournamentId)} className={buttonClass('primary', 'w-full')}>
        {t('back')}
      </Link>
      <p aria-live="polite" className="text-sm text-muted not-empty:mt-2">
        {isActive && t('waiting')}
      </p>
    </div>
  );
}
