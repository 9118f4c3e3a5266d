import { useState, type Dispatch, type SetStateAction } from 'react';
import { userChannel } from '../protocol/channels';
import type { ChatMessage, ChatPlace } from '../protocol/social';
import { api, type Reply } from './api';
import { linesOf, wholeLog, withEarlier, withLine, withoutLine, type ChatLog, type Strand } from './chat-log';
import { useChannel } from './use-realtime';

export interface Chat {
  log: ChatLog;
  /** All of the log, oldest first. */
  messages: ChatMessage[];
  /** False in a room that has closed, or whose owner has removed the user. */
  isOpen: boolean;
  /** Kept here, because the field is made anew when a match starts. */
  draft: string;
  setDraft: Dispatch<SetStateAction<string>>;
  say: (text: string) => Promise<Reply<unknown>>;
  loadEarlier: (strand: Strand, before: number) => Promise<Reply<unknown>>;
  refetch: () => Promise<void>;
}

type Path = `/${'rooms' | 'tournaments'}/{id}/chat`;

function routeOf(place: ChatPlace): [Path, string] {
  return 'roomId' in place
    ? ['/rooms/{id}/chat', place.roomId]
    : ['/tournaments/{id}/chat', place.tournamentId];
}

async function fetchLog(path: Path, id: string): Promise<ChatLog | null> {
  const newest = await api(`GET ${path}`, id);
  if (!newest.ok) return null;
  if (!newest.value.more) return wholeLog(newest.value.messages);
  const [said, aside] = await Promise.all([
    api(`GET ${path}`, id, { aside: 'false' }),
    api(`GET ${path}`, id, { aside: 'true' }),
  ]);
  return said.ok && aside.ok ? { said: said.value, aside: aside.value } : null;
}

/** Follows what is said in a place. Its caller knows when to fetch it all, by the function that says whether that worked. */
export function useChat(
  place: ChatPlace,
  userId: string | null,
): [Omit<Chat, 'isOpen' | 'refetch'>, () => Promise<boolean>] {
  const [path, id] = routeOf(place);
  const [log, setLog] = useState(wholeLog([]));
  const [draft, setDraft] = useState('');
  const messages = linesOf(log);
  const add = (message: ChatMessage): void => setLog((known) => withLine(known, message));

  async function load(): Promise<boolean> {
    const newest = messages.at(-1)?.id ?? 0;
    const fetched = await fetchLog(path, id);
    if (!fetched) return false;
    // The reply leaves out whoever is muted. What was pushed meanwhile may be newer than it.
    setLog((known) =>
      linesOf(known)
        .filter((line) => line.id > newest)
        .reduce(withLine, fetched),
    );
    return true;
  }

  async function loadEarlier(strand: Strand, before: number): Promise<Reply<unknown>> {
    const reply = await api(`GET ${path}`, id, { aside: String(strand === 'aside'), before: String(before) });
    if (reply.ok) setLog((known) => withEarlier(known, strand, before, reply.value));
    return reply;
  }

  async function say(text: string): Promise<Reply<unknown>> {
    const reply = await api(`POST ${path}`, id, { text });
    if (reply.ok) add(reply.value.message);
    return reply;
  }

  useChannel(userId === null ? null : userChannel(userId), {
    chat: (line) => routeOf(line)[1] === id && add(line.message),
    'chat-deleted': ({ messageId }) => setLog((known) => withoutLine(known, messageId)),
  });

  return [{ log, messages, draft, setDraft, say, loadEarlier }, load];
}
