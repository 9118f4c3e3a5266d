import { useEffect, useEffectEvent, useReducer } from 'react';
import { roomChannel, userChannel } from '../protocol/channels';
import type { Match, Room } from '../protocol/resources';
import { api, type Reply } from './api';
import { hear, latestMatch, openFeed, type RoomFeed } from './room-feed';
import { useChannel } from './use-realtime';
import { useResync } from './use-resync';

export interface LiveRoom extends RoomFeed {
  /** Takes in a command's reply, which can arrive before the push of the same change. */
  absorb: (reply: Reply<{ room: Room } | { match: Match }>) => void;
}

/** Follows a room and its match, from what the page was rendered with. */
export function useRoomFeed(room: Room, match: Match | null, userId: string | null): LiveRoom {
  const [feed, dispatch] = useReducer(hear, openFeed(room, match));
  const latest = latestMatch(feed);

  const absorb: LiveRoom['absorb'] = (reply) => {
    if (!reply.ok) {
      if (reply.problem?.code === 'room-not-found') dispatch({ type: 'closed' });
    } else if ('room' in reply.value) {
      dispatch({ type: 'room', room: reply.value.room });
    } else {
      dispatch({ type: 'match', match: reply.value.match, at: performance.now(), source: 'reply' });
    }
  };

  const refetch = async (): Promise<void> => {
    // A room may close before its match's last step is heard of.
    if (feed.isClosed && latest?.status !== 'playing') return;
    const { matchId } = feed.room;
    await Promise.all([
      api('GET /rooms/{id}', room.id).then(absorb),
      matchId !== null && api('GET /matches/{id}', matchId).then(absorb),
    ]);
  };

  useChannel(roomChannel(room.id), {
    'pusher:subscription_succeeded': () => void refetch(),
    room: (data) => dispatch({ type: 'room', room: data.room }),
    'room-closed': () => dispatch({ type: 'closed' }),
    step: (step) => dispatch({ type: 'step', step, at: performance.now() }),
  });
  useChannel(userId === null ? null : userChannel(userId), {
    'pusher:subscription_succeeded': () => void refetch(),
    match: (data) => dispatch({ type: 'match', match: data.match, at: performance.now(), source: 'push' }),
  });
  useResync(refetch, `${feed.room.rev} ${latest?.seq ?? ''}`);

  const missingId = feed.room.matchId === latest?.id ? null : feed.room.matchId;
  const load = useEffectEvent((id: string) => void api('GET /matches/{id}', id).then(absorb));
  useEffect(() => {
    if (missingId !== null) load(missingId);
  }, [missingId]);

  return { ...feed, absorb };
}
