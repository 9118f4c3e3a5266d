import type { Problem } from '../protocol/refusal';
import type { Match, Room, User } from '../protocol/resources';
import type { Settings } from '../protocol/settings';

/** A failure has no problem when the server was not reached. */
export type Reply<T> = { ok: true; value: T } | { ok: false; problem: Problem | null };

const TIMEOUT_MS = 10_000;

export async function call<T>(method: string, path: string, body?: object): Promise<Reply<T>> {
  try {
    const response = await fetch(`/api/v1${path}`, {
      method,
      headers: body && { 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const json: unknown = response.status === 204 ? null : await response.json();
    return response.ok ? { ok: true, value: json as T } : { ok: false, problem: json as Problem };
  } catch {
    return { ok: false, problem: null };
  }
}

type RoomReply = Promise<Reply<{ room: Room }>>;
type MatchReply = Promise<Reply<{ match: Match }>>;

export const api = {
  rename: (name: string): Promise<Reply<{ user: User }>> => call('PATCH', '/me', { name }),
  lobby: (): Promise<Reply<{ rooms: Room[] }>> => call('GET', '/lobby'),
  createRoom: (settings: Settings): RoomReply => call('POST', '/rooms', settings),
  room: (id: string): RoomReply => call('GET', `/rooms/${id}`),
  join: (id: string): RoomReply => call('POST', `/rooms/${id}/join`),
  ready: (id: string, ready: boolean): RoomReply => call('POST', `/rooms/${id}/ready`, { ready }),
  leave: (id: string): Promise<Reply<null>> => call('POST', `/rooms/${id}/leave`),
  match: (id: string): MatchReply => call('GET', `/matches/${id}`),
  act: (id: string, n: number, action: object): MatchReply =>
    call('POST', `/matches/${id}/actions`, { n, action }),
  surrender: (id: string): MatchReply => call('POST', `/matches/${id}/surrender`),
};
