'use client';

import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { usePaced } from '@/lib/client/use-paced';
import { useRoomFeed } from '@/lib/client/use-room-feed';
import { useRoomTalk } from '@/lib/client/use-room-talk';
import type { Match, Room } from '@/lib/protocol/resources';
import { allows } from '@/lib/room/origin';
import { MatchScreen } from '../match/match-screen';
import { OfflineBanner } from '../session/offline-banner';
import { useSession } from '../session/session';
import { DeadEnd } from '../ui/dead-end';
import { OnDemand } from '../ui/on-demand';
import { useReadiness } from '@/lib/client/use-readiness';

// Loaded on demand, because a running match needs none of them.
const BetweenMatches = dynamic(() => import('./between-matches').then((module) => module.BetweenMatches));
const ClosedRoom = dynamic(() => import('./closed-room').then((module) => module.ClosedRoom));
const WaitingRoom = dynamic(() => import('./waiting-room').then((module) => module.WaitingRoom));

interface Props {
  room: Room;
  match: Match | null;
  link: string;
  canPass: boolean;
}

/** A finished match stays on the screen until someone who did not play in it takes a seat. */
function isOnTheTable(match: Match, room: Room): boolean {
  return (
    match.status === 'playing' ||
    room.players.every(({ id }) => match.players.some((player) => player.id === id))
  );
}

export function RoomScreen({ link, canPass, ...initial }: Props): ReactNode {
  const t = useTranslations('room');
  const userId = useSession().user?.id ?? null;
  const live = useRoomFeed(initial.room, initial.match, userId);
  const { room, isClosed } = live;
  const shown = usePaced(live.trail, allows(room).instantOpponent);
  const { company, chat, isRemoved } = useRoomTalk(room, userId, isClosed);
  const setReady = useReadiness(room);
  // A room whose match can be deleted closes only with it.
  if (isClosed && (shown === undefined || allows(room).deletion))
    return <DeadEnd title={t('closed.title')} text={t('closed.text')} />;

  const hasMatch = shown !== undefined && (isClosed || isOnTheTable(shown.match, room));
  const between = { room, userId, link, canPass, isRemoved, setReady, onReply: live.absorb };
  return (
    <>
      <OfflineBanner />
      {hasMatch ? (
        <MatchScreen
          key={shown.match.id}
          room={room}
          {...shown}
          onReply={live.absorb}
          afterwards={
            <OnDemand>
              {isClosed ? (
                <ClosedRoom matchId={shown.match.id} />
              ) : (
                <BetweenMatches {...between} played={shown.match} />
              )}
            </OnDemand>
          }
          company={company}
          chat={chat}
        />
      ) : (
        <WaitingRoom {...between} company={company} chat={chat} />
      )}
    </>
  );
}
