import { useRef, useState } from 'react';
import { roomChannel, userChannel } from '../protocol/channels';
import type { Room } from '../protocol/resources';
import type { Company } from '../protocol/social';
import { api } from './api';
import { useChat, type Chat } from './use-chat';
import { usePoll } from './use-poll';
import { useChannel, useConnected } from './use-realtime';
import { useWake } from './use-wake';

const HEARTBEAT_MS = 15_000;

interface RoomTalk {
  company: Company | null;
  chat: Chat;
  isRemoved: boolean;
}

/** Tells the server that the user is in a room, and follows who else is and what they say. */
export function useRoomTalk(room: Room, userId: string | null, isClosed: boolean): RoomTalk {
  const [company, setCompany] = useState<Company | null>(null);
  const [isRemoved, setIsRemoved] = useState(false);
  const [lines, load] = useChat({ roomId: room.id }, userId);

  const isConnected = useConnected();
  // All is fetched again when a match ends, as its players may then read what the spectators wrote; when the user loses
  // their seat, as they may have been removed; and while they are removed, at any change that may have let them back.
  const isSeated = room.players.some(({ id }) => id === userId);
  const key =
    userId === null || isClosed ? null : [userId, room.status, isSeated, isRemoved && room.rev].join();
  const fetchedFor = useRef<string | null>(null);

  async function enter(): Promise<void> {
    const entered = await api('POST /rooms/{id}/company', room.id);
    if (!entered.ok) return;
    setCompany(entered.value);
    setIsRemoved(entered.value.removed === true);
  }

  async function refetch(): Promise<void> {
    if (key === null) return;
    await enter();
    fetchedFor.current = (await load()) ? key : null;
  }

  // While the socket is connected, messages arrive by push, so the heartbeat does not fetch them.
  usePoll(key, HEARTBEAT_MS, () => (isConnected && fetchedFor.current === key ? enter() : refetch()));
  useWake(refetch);
  useChannel(roomChannel(room.id), { company: setCompany });
  useChannel(userId === null ? null : userChannel(userId), {
    'pusher:subscription_succeeded': () => void refetch(),
  });

  const chat = { ...lines, isOpen: !isClosed && !isRemoved, refetch };
  return { company: isClosed ? null : company, chat, isRemoved };
}
