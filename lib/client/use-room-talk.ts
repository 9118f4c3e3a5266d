import { useRef, useState, type Dispatch, type SetStateAction } from 'react';
import { roomChannel, userChannel } from '../protocol/channels';
import type { Room } from '../protocol/resources';
import type { ChatMessage, Company } from '../protocol/social';
import { api, type Reply } from './api';
import { linesOf, wholeLog, withEarlier, withLine, type ChatLog, type Strand } from './chat-log';
import { usePoll } from './use-poll';
import { useChannel, useConnected } from './use-realtime';
import { useWake } from './use-wake';

const HEARTBEAT_MS = 15_000;

export interface Chat {
  log: ChatLog;
  /** All of the log, oldest first. */
  messages: ChatMessage[];
  /** False in a room that has closed, or whose owner has removed the user. */
  isOpen: boolean;
  /** Kept here, because the field is made anew when a match starts. */
  draft: string;
  setDraft: Dispatch<SetStateAction<string>>;
  add: (message: ChatMessage) => void;
  loadEarlier: (strand: Strand, before: number) => Promise<Reply<unknown>>;
  refetch: () => Promise<void>;
}

interface RoomTalk {
  company: Company | null;
  chat: Chat;
  isRemoved: boolean;
}

async function fetchLog(roomId: string): Promise<ChatLog | null> {
  const newest = await api('GET /rooms/{id}/chat', roomId);
  if (!newest.ok) return null;
  if (!newest.value.more) return wholeLog(newest.value.messages);
  const [said, aside] = await Promise.all([
    api('GET /rooms/{id}/chat', roomId, { aside: 'false' }),
    api('GET /rooms/{id}/chat', roomId, { aside: 'true' }),
  ]);
  return said.ok && aside.ok ? { said: said.value, aside: aside.value } : null;
}

/** Tells the server that the user is in a room, and follows who else is and what they say. */
export function useRoomTalk(room: Room, userId: string | null, isClosed: boolean): RoomTalk {
  const [company, setCompany] = useState<Company | null>(null);
  const [isRemoved, setIsRemoved] = useState(false);
  const [log, setLog] = useState(wholeLog([]));
  const [draft, setDraft] = useState('');
  const messages = linesOf(log);
  const add = (message: ChatMessage): void => setLog((known) => withLine(known, message));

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
    const newest = messages.at(-1)?.id ?? 0;
    await enter();
    const fetched = await fetchLog(room.id);
    fetchedFor.current = fetched && key;
    if (!fetched) return;
    // The reply leaves out whoever is muted. What was pushed meanwhile may be newer than it.
    setLog((known) =>
      linesOf(known)
        .filter(({ id }) => id > newest)
        .reduce(withLine, fetched),
    );
  }

  async function loadEarlier(strand: Strand, before: number): Promise<Reply<unknown>> {
    const query = { aside: String(strand === 'aside'), before: String(before) };
    const reply = await api('GET /rooms/{id}/chat', room.id, query);
    if (reply.ok) setLog((known) => withEarlier(known, strand, before, reply.value));
    return reply;
  }

  // While the socket is connected, messages arrive by push, so the heartbeat does not fetch them.
  usePoll(key, HEARTBEAT_MS, () => (isConnected && fetchedFor.current === key ? enter() : refetch()));
  useWake(refetch);
  useChannel(roomChannel(room.id), { company: setCompany });
  useChannel(userId === null ? null : userChannel(userId), {
    'pusher:subscription_succeeded': () => void refetch(),
    chat: ({ roomId, message }) => roomId === room.id && add(message),
  });

  const chat = { log, messages, isOpen: !isClosed && !isRemoved, draft, setDraft, add, loadEarlier, refetch };
  return { company: isClosed ? null : company, chat, isRemoved };
}
