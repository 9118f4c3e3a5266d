import { useRef, useState } from 'react';
import { LOBBY_CHANNEL, userChannel } from '../protocol/channels';
import type { Room } from '../protocol/resources';
import type { Lobby } from '../protocol/social';
import { api } from './api';
import { shelve, withRoom, type Shelves } from './lobby-feed';
import { useChannel } from './use-realtime';
import { useResync } from './use-resync';

type Update = (rooms: Room[]) => Room[];

export function useLobby(initial: Lobby, userId: string | null): Shelves & Omit<Lobby, 'rooms'> {
  const [rooms, setRooms] = useState(initial.rooms);
  const [{ yourTurn, online }, setFetched] = useState(initial);
  /** For each fetch under way, the pushes since it began. They are applied again to its reply, which may be older. */
  const fetches = useRef(new Set<Update[]>());

  const refetch = async (): Promise<void> => {
    const since: Update[] = [];
    fetches.current.add(since);
    const reply = await api('GET /lobby');
    fetches.current.delete(since);
    if (!reply.ok) return;
    setFetched(reply.value);
    setRooms(since.reduce((fetched, update) => update(fetched), reply.value.rooms));
  };

  const hear = (update: Update): void => {
    for (const since of fetches.current) since.push(update);
    setRooms(update);
  };

  useChannel(LOBBY_CHANNEL, {
    'pusher:subscription_succeeded': () => void refetch(),
    'rooms-changed': () => void refetch(),
    room: ({ room }) => hear((known) => withRoom(known, room, userId)),
    'room-closed': ({ roomId }) => hear((known) => known.filter(({ id }) => id !== roomId)),
  });
  useChannel(userId === null ? null : userChannel(userId), { notification: () => void refetch() });
  useResync(refetch);

  const isOnTurn = ({ id }: Room): number => Number(yourTurn.includes(id));
  return {
    ...shelve(
      rooms.toSorted((a, b) => isOnTurn(b) - isOnTurn(a)),
      userId,
    ),
    yourTurn,
    online,
  };
}
