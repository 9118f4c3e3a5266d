'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { usePaced } from '@/lib/client/use-paced';
import { useRoomFeed } from '@/lib/client/use-room-feed';
import { useRoomTalk } from '@/lib/client/use-room-talk';
import type { Match, Room } from '@/lib/protocol/resources';
import { MatchScreen } from '../match/match-screen';
import { OfflineBanner } from '../shell/offline-banner';
import { useSession } from '../shell/session';
import { DeadEnd } from '../ui/dead-end';
import { Invitation } from './invitation';
import { SeatControls } from './seat-controls';
import { WaitingRoom } from './waiting-room';

interface Props {
  room: Room;
  match: Match | null;
  link: string;
  canPass: boolean;
}

/** A finished match stays on the table until someone new sits down. */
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
  const { room } = live;
  const shown = usePaced(live.trail, room.ai !== undefined);
  const { company, chat } = useRoomTalk(room, userId);
  if (live.isClosed) return <DeadEnd title={t('closed.title')} text={t('closed.text')} />;

  const hasMatch = shown !== undefined && isOnTheTable(shown.match, room);
  const controls = (
    <>
      {room.status === 'open' && room.ownerId === userId && <Invitation link={link} />}
      <SeatControls
        room={room}
        userId={userId}
        canPass={canPass}
        isRematch={hasMatch && room.status !== 'open'}
        onReply={live.absorb}
      />
    </>
  );
  return (
    <>
      <OfflineBanner />
      {hasMatch ? (
        <MatchScreen
          key={shown.match.id}
          room={room}
          {...shown}
          onReply={live.absorb}
          afterwards={controls}
          company={company}
          chat={chat}
        />
      ) : (
        <WaitingRoom room={room} userId={userId} company={company} chat={chat}>
          {controls}
        </WaitingRoom>
      )}
    </>
  );
}
