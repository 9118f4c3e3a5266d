import type { GameName } from '../games/registry';
import type { Problem } from '../protocol/refusal';
import type { Match, Replay, Room, User } from '../protocol/resources';
import type { Settings } from '../protocol/settings';
import type {
  Block,
  BlockKind,
  Challenge,
  ChatMessage,
  Claim,
  Company,
  Inbox,
  Lobby,
  Ticket,
} from '../protocol/social';

/** A failure has no problem when the server was not reached. */
export type Reply<T> = { ok: true; value: T } | { ok: false; problem: Problem | null };

const TIMEOUT_MS = 10_000;

/** A `Blob` is sent as it is, and any other body as JSON. */
export async function call<T>(
  method: string,
  path: string,
  body?: object,
  signal?: AbortSignal,
): Promise<Reply<T>> {
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await fetch(`/api/v1${path}`, {
      method,
      ...(body instanceof Blob
        ? { body }
        : body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
      // Leaving the queue is sent as the page closes.
      keepalive: method === 'DELETE',
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    const json: unknown = response.status === 204 ? null : await response.json();
    return response.ok ? { ok: true, value: json as T } : { ok: false, problem: json as Problem };
  } catch {
    return { ok: false, problem: null };
  }
}

type RoomReply = Promise<Reply<{ room: Room }>>;
type MatchReply = Promise<Reply<{ match: Match }>>;
type TicketReply = Promise<Reply<{ ticket: Ticket | null }>>;

export const api = {
  rename: (name: string): Promise<Reply<{ user: User }>> => call('PATCH', '/me', { name }),
  lobby: (): Promise<Reply<Lobby>> => call('GET', '/lobby'),
  createRoom: (settings: Settings): RoomReply => call('POST', '/rooms', settings),
  room: (id: string): RoomReply => call('GET', `/rooms/${id}`),
  join: (id: string): RoomReply => call('POST', `/rooms/${id}/join`),
  joinRandom: (): RoomReply => call('POST', '/rooms/random'),
  watch: (id: string): RoomReply => call('POST', `/rooms/${id}/join`, { as: 'spectator' }),
  // JSON would drop an undefined level, and the opponent would stay.
  configure: (id: string, settings: Settings): RoomReply =>
    call('PATCH', `/rooms/${id}`, { ...settings, ai: settings.ai ?? null }),
  remove: (id: string, userId: string): RoomReply => call('POST', `/rooms/${id}/remove`, { userId }),
  ready: ({ id, settingsRev }: Room, ready: boolean): RoomReply =>
    call('POST', `/rooms/${id}/ready`, { ready, settingsRev }),
  leave: (id: string): Promise<Reply<null>> => call('POST', `/rooms/${id}/leave`),
  match: (id: string): MatchReply => call('GET', `/matches/${id}`),
  replay: (id: string, seq: number): Promise<Reply<Replay>> =>
    call('GET', `/matches/${id}/replay?cursor=${seq}`),
  act: (id: string, n: number, action: object): MatchReply =>
    call('POST', `/matches/${id}/actions`, { n, action }),
  surrender: (id: string): MatchReply => call('POST', `/matches/${id}/surrender`),
  readClaim: (id: string): Promise<Reply<{ claim: Claim }>> => call('GET', `/matches/${id}/claim`),
  claim: (id: string): MatchReply => call('POST', `/matches/${id}/claim`),
  startCountdown: (id: string): MatchReply => call('POST', `/matches/${id}/countdown`),
  enter: (id: string): Promise<Reply<Company>> => call('POST', `/rooms/${id}/company`),
  chat: (id: string): Promise<Reply<{ messages: ChatMessage[] }>> => call('GET', `/rooms/${id}/chat`),
  say: (id: string, text: string): Promise<Reply<{ message: ChatMessage }>> =>
    call('POST', `/rooms/${id}/chat`, { text }),
  blocks: (): Promise<Reply<{ blocks: Block[] }>> => call('GET', '/blocks'),
  block: (userId: string, kind: BlockKind): Promise<Reply<null>> =>
    call('PUT', `/blocks/${userId}`, { kind }),
  unblock: (userId: string): Promise<Reply<null>> => call('DELETE', `/blocks/${userId}`),
  joinQueue: (game: GameName): TicketReply => call('POST', '/quick-play', { game }),
  ticket: (): TicketReply => call('GET', '/quick-play'),
  leaveQueue: (): TicketReply => call('DELETE', '/quick-play'),
  challenges: (): Promise<Reply<{ challenges: Challenge[] }>> => call('GET', '/challenges'),
  challenge: (name: string, settings: Settings): Promise<Reply<{ challenge: Challenge }>> =>
    call('POST', '/challenges', { ...settings, name }),
  accept: (id: string): RoomReply => call('POST', `/challenges/${id}/accept`),
  decline: (id: string): Promise<Reply<null>> => call('POST', `/challenges/${id}/decline`),
  inbox: (): Promise<Reply<Inbox>> => call('GET', '/notifications'),
  markRead: (ids?: string[]): Promise<Reply<Inbox>> => call('POST', '/notifications/read', { ids }),
};
