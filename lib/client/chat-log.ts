import type { ChatMessage, ChatPage } from '../protocol/social';

/** Past this many, each new line drops the oldest. */
const KEPT = 200;

export const STRANDS = ['said', 'aside'] as const;
export type Strand = (typeof STRANDS)[number];

/** What a browser has of a chat. The audience's lines are kept and paged apart, so they never push out the others. */
export type ChatLog = Record<Strand, ChatPage>;

export function strandOf({ aside }: ChatMessage): Strand {
  return aside ? 'aside' : 'said';
}

function inOrder(messages: readonly ChatMessage[]): ChatMessage[] {
  return [...new Map(messages.map((message) => [message.id, message])).values()].sort((a, b) => a.id - b.id);
}

/** For a chat that fits in one page. */
export function wholeLog(messages: readonly ChatMessage[]): ChatLog {
  const page = (strand: Strand): ChatPage => ({
    messages: messages.filter((each) => strandOf(each) === strand),
    more: false,
  });
  return { said: page('said'), aside: page('aside') };
}

export function linesOf({ said, aside }: ChatLog): ChatMessage[] {
  return inOrder([...said.messages, ...aside.messages]);
}

export function withLine(log: ChatLog, message: ChatMessage): ChatLog {
  const strand = strandOf(message);
  const messages = inOrder([...log[strand].messages, message]);
  const isFull = messages.length > Math.max(KEPT, log[strand].messages.length);
  return {
    ...log,
    [strand]: isFull ? { messages: messages.slice(1), more: true } : { ...log[strand], messages },
  };
}

export function withoutLine({ said, aside }: ChatLog, messageId: number): ChatLog {
  const rest = (page: ChatPage): ChatPage => ({
    ...page,
    messages: page.messages.filter(({ id }) => id !== messageId),
  });
  return { said: rest(said), aside: rest(aside) };
}

/** A page that no longer ends where the log begins is dropped, so that no gap goes unmarked. */
export function withEarlier(log: ChatLog, strand: Strand, before: number, page: ChatPage): ChatLog {
  const { messages } = log[strand];
  return messages[0]?.id === before
    ? { ...log, [strand]: { ...page, messages: [...page.messages, ...messages] } }
    : log;
}
