import { startTransition, useRef, useState } from 'react';
import { LOBBY_CHANNEL, userChannel } from '../protocol/channels';
import type { Room } from '../protocol/resources';
import type { Lobby } from '../protocol/social';
import { api } from './api';
import { shelve, withRoom } from './lobby-feed';
import { useChannel } from './use-realtime';
import { useResync } from './use-resync';
import { shelveOwn, type OwnShelves } from './own-shelves';

type Update = (rooms: Room[]) => Room[];

interface LiveLobby extends OwnShelves, Pick<Lobby, 'yourTurn' | 'online'> {
  open: Room[];
  playing: Room[];
}

export function useLobby(initial: Lobby, userId: string | null): LiveLobby {
  const [rooms, setRooms] = useState(initial.rooms);
  const [{ yourTurn, results, online }, setFetched] = useState(initial);
  /** For each fetch under way, the pushes since it began. They are applied again to its reply, which may be older. */
  const fetches = useRef(new Set<Update[]>());

  const refetch = async (): Promise<void> => {
    const since: Update[] = [];
    fetches.current.add(since);
    const reply = await api('GET /lobby');
    fetches.current.delete(since);
    if (!reply.ok) return;
    // Drawn in one go, full lists would keep a phone from answering a tap.
    startTransition(() => {
      setFetched(reply.value);
      setRooms(since.reduce((fetched, update) => update(fetched), reply.value.rooms));
    });
  };

  const hear = (update: Update): void => {
    for (const since of fetches.current) since.push(update);
    setRooms(update);
  };

  const { own, open, playing } = shelve(rooms, userId);

  useChannel(LOBBY_CHANNEL, {
    'pusher:subscription_succeeded': () => void refetch(),
    'rooms-changed': () => void refetch(),
    room: ({ room }) => hear((known) => withRoom(known, room, userId)),
    'room-closed': ({ roomId }) => {
      // It may only have left the public lists.
      if (own.some(({ id }) => id === roomId)) void refetch();
      else hear((known) => known.filter(({ id }) => id !== roomId));
    },
  });
  useChannel(userId === null ? null : userChannel(userId), { notification: () => void refetch() });
  useResync(refetch);

  return { ...shelveOwn({ rooms: own, yourTurn, results }, userId), open, playing, yourTurn, online };
}
