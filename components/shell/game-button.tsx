import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { usePoll } from '@/lib/client/use-poll';
import { useChannel } from '@/lib/client/use-realtime';
import { isOnShow, useWake } from '@/lib/client/use-wake';
import { roomChannel } from '@/lib/protocol/channels';
import { roomPath } from '@/lib/protocol/links';
import type { Match } from '@/lib/protocol/resources';
import { ClockFace } from '../match/clock-face';
import { Link } from '../ui/link';

const POLL_MS = 5000;

/** The games that the user was taken to, or was too busy for. It outlives the page, so that Back is not undone. */
const called = new Set<string>();

/** Whether the page shows another game of the user's, whose clock is as pressing. */
async function isPlayingHere(): Promise<boolean> {
  const own = await api('GET /me/games');
  return (
    own.ok &&
    own.value.rooms.some(
      ({ id, status, clock }) =>
        location.pathname === roomPath(id) && status === 'playing' && clock && !clock.daysPerMove,
    )
  );
}

interface Props {
  matchId: string;
  roomId: string;
  /** The user has not seen the game yet. */
  isNews: boolean;
}

/** Takes the user to their game once, and otherwise lies over the header with their clock on it. */
export function GameButton({ matchId, roomId, isNews }: Props): ReactNode {
  const t = useTranslations('tournament');
  const router = useRouter();
  const [seen, setSeen] = useState<{ match: Match; readAt: number } | null>(null);

  async function look(): Promise<void> {
    const reply = await api('GET /matches/{id}', matchId);
    if (!reply.ok) return;
    const { match } = reply.value;
    const readAt = performance.now();
    setSeen((known) => (known && known.match.seq > match.seq ? known : { match, readAt }));
    if (!isNews || match.status !== 'playing' || called.has(matchId) || !isOnShow()) return;
    called.add(matchId);
    if (!(await isPlayingHere())) router.push(roomPath(roomId));
  }

  usePoll(matchId, POLL_MS, look);
  useWake(look);
  useChannel(roomChannel(roomId), { step: () => void look() });

  if (seen?.match.status !== 'playing') return null;
  const { you, clock, toAct } = seen.match;
  return (
    <aside aria-label={t('yourGame')}>
      <Link
        href={roomPath(roomId)}
        className="over-header z-10 justify-between bg-accent pr-1 text-on-accent shadow-card **:[[role=timer]]:min-w-0 **:[[role=timer]]:rounded-lg **:[[role=timer]]:py-0.5 **:[[role=timer]]:text-base"
      >
        {t('yourGame')}
        {clock && you !== null && (
          <ClockFace
            leftMs={clock.leftMs[you]}
            pausedMs={clock.pausedMs}
            isRunning={toAct.includes(you)}
            warns={toAct.includes(you)}
            readAt={seen.readAt}
          />
        )}
      </Link>
    </aside>
  );
}
