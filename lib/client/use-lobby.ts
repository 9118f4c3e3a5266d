import { useState } from 'react';
import { LOBBY_CHANNEL } from '../protocol/channels';
import type { Room } from '../protocol/resources';
import { api } from './api';
import { shelve, withRoom, type Shelves } from './lobby-feed';
import { useChannel } from './use-realtime';
import { useResync } from './use-resync';

export function useLobby(initial: Room[], userId: string | null): Shelves {
  const [rooms, setRooms] = useState(initial);

  const refetch = async (): Promise<void> => {
    const reply = await api.lobby();
    if (reply.ok) setRooms(reply.value.rooms);
  };

  useChannel(LOBBY_CHANNEL, {
    'pusher:subscription_succeeded': () => void refetch(),
    room: ({ room }) => setRooms((known) => withRoom(known, room, userId)),
    'room-closed': ({ roomId }) => setRooms((known) => known.filter(({ id }) => id !== roomId)),
  });
  useResync(refetch);

  return shelve(rooms, userId);
}
