import dynamic from 'next/dynamic';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { roomPath } from '@/lib/protocol/links';
import { useInbox } from '../inbox/inbox-provider';
import { useSession } from '../session/session';
import { OnDemand } from '../ui/on-demand';

const GameButton = dynamic(() => import('./game-button').then((module) => module.GameButton), { ssr: false });

/** Calls an entrant to their running game from any other page. The inbox tells of it, so nobody else pays a request. */
export function GameCall(): ReactNode {
  const { notifications } = useInbox();
  const pathname = usePathname();
  // Whoever is signed in as a bot is its author, and the bot plays by itself.
  if (useSession().user?.kind === 'bot') return null;
  const start = notifications
    .filter((each) => each.kind === 'started')
    .find(
      ({ isUrgent, roomId, matchId }) =>
        isUrgent &&
        pathname !== roomPath(roomId) &&
        !notifications.some((each) => each.kind === 'ended' && each.matchId === matchId),
    );
  return (
    start && (
      <OnDemand>
        <GameButton key={start.id} matchId={start.matchId} roomId={start.roomId} isNews={!start.read} />
      </OnDemand>
    )
  );
}
