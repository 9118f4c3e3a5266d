import { useRef, useState, type Dispatch, type SetStateAction } from 'react';
import { roomChannel, userChannel } from '../protocol/channels';
import type { Room } from '../protocol/resources';
import type { ChatMessage, Company } from '../protocol/social';
import { api } from './api';
import { usePoll } from './use-poll';
import { useChannel, useConnected } from './use-realtime';
import { useWake } from './use-wake';

const HEARTBEAT_MS = 15_000;
const KEPT = 100;

export interface Chat {
  messages: ChatMessage[];
  /** Kept here, because the field is made anew when a match starts. */
  draft: string;
  setDraft: Dispatch<SetStateAction<string>>;
  add: (message: ChatMessage) => void;
  refetch: () => Promise<void>;
}

function merged(messages: readonly ChatMessage[]): ChatMessage[] {
  return [...new Map(messages.map((message) => [message.id, message])).values()]
    .sort((a, b) => a.id - b.id)
    .slice(-KEPT);
}

/** Tells the server that the user is in a room, and follows who else is and what they say. */
export function useRoomTalk(room: Room, userId: string | null): { company: Company | null; chat: Chat } {
  const [company, setCompany] = useState<Company | null>(null);
  const [messages, setMessages] = useState<ChatMessage[]>([]);
  const [draft, setDraft] = useState('');
  const add = (message: ChatMessage): void => setMessages((known) => merged([...known, message]));

  const isConnected = useConnected();
  // The key holds the status so that the chat is fetched again when a match ends: its players may then read what the
  // spectators wrote.
  const key = userId === null ? null : `${userId} ${room.status}`;
  const fetchedFor = useRef<string | null>(null);

  async function enter(): Promise<void> {
    const entered = await api('POST /rooms/{id}/company', room.id);
    if (entered.ok) setCompany(entered.value);
  }

  async function refetch(): Promise<void> {
    if (key === null) return;
    const newest = messages.at(-1)?.id ?? 0;
    await enter();
    const reply = await api('GET /rooms/{id}/chat', room.id);
    fetchedFor.current = reply.ok ? key : null;
    if (!reply.ok) return;
    const fetched = reply.value.messages;
    // The reply leaves out whoever is muted. What was pushed meanwhile may be newer than it.
    setMessages((known) => merged([...fetched, ...known.filter(({ id }) => id > newest)]));
  }

  // While the socket is connected, messages arrive by push, so the heartbeat does not fetch them.
  usePoll(key, HEARTBEAT_MS, () => (isConnected && fetchedFor.current === key ? enter() : refetch()));
  useWake(refetch);
  useChannel(roomChannel(room.id), { company: setCompany });
  useChannel(userId === null ? null : userChannel(userId), {
    'pusher:subscription_succeeded': () => void refetch(),
    chat: ({ roomId, message }) => roomId === room.id && add(message),
  });

  return { company, chat: { messages, draft, setDraft, add, refetch } };
}
