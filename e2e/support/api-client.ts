import { randomUUID } from 'node:crypto';
import { contractOf } from './contract';
import { cellsOf, place } from './transcripts';

export interface Answer {
  status: number;
  headers: Headers;
  body: any;
}

export const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

export const PASSWORD = 'correct horse';
export const uniqueName = (start = 'Player') => `${start} ${randomUUID().slice(0, 8)}`;

const cookiesOf = (response: Response) =>
  response.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);

/** A caller of an API, written as an outside program would be. It checks every reply against the OpenAPI document. */
export class Client {
  constructor(
    public url: string,
    readonly credentials: Record<string, string> = {},
    readonly user?: { id: string; name: string },
    readonly root = '/api/v1',
  ) {}

  get id() {
    return this.user!.id;
  }

  async send(
    method: string,
    path: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ): Promise<Answer> {
    const isRaw = body === undefined || typeof body === 'string' || body instanceof URLSearchParams;
    const check = await contractOf(this.url);
    const response = await fetch(`${this.url}${this.root}${path}`, {
      method,
      headers: { ...this.credentials, ...headers },
      body: isRaw ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const answer = {
      status: response.status,
      headers: response.headers,
      body: text ? JSON.parse(text) : null,
    };
    check(method, this.root + path, answer);
    return answer;
  }

  /** The body of a request that must succeed. */
  async ok(method: string, path: string, body?: unknown) {
    const answer = await this.send(method, path, body);
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  async guest(name?: string) {
    const { user, token } = await this.ok('POST', '/guests', { name });
    return new Client(this.url, bearer(token), user);
  }

  /** A new account, which this client becomes if it is a guest. */
  async register(details: object = {}) {
    const { user, token } = await this.ok('POST', '/accounts', {
      name: uniqueName(),
      password: PASSWORD,
      ...details,
    });
    return new Client(this.url, bearer(token), user);
  }

  /** Signs in through next-auth, as a browser does. */
  async signIn(account?: { name: string; password: string }) {
    const csrf = await fetch(`${this.url}/api/auth/csrf`);
    const signedIn = await fetch(`${this.url}/api/auth/callback/${account ? 'password' : 'guest'}`, {
      method: 'POST',
      headers: { cookie: [this.credentials.cookie, ...cookiesOf(csrf)].filter(Boolean).join('; ') },
      body: new URLSearchParams({ ...(await csrf.json()), ...account, json: 'true' }),
    });
    const credentials = { cookie: cookiesOf(signedIn).join('; ') };
    const { user } = await new Client(this.url, credentials).ok('GET', '/me');
    return new Client(this.url, credentials, user);
  }

  async room(id: string) {
    return (await this.ok('GET', `/rooms/${id}`)).room;
  }

  async match(id: string) {
    return (await this.ok('GET', `/matches/${id}`)).match;
  }

  async act(matchId: string, action: unknown, n?: number) {
    return (await this.ok('POST', `/matches/${matchId}/actions`, { action, n })).match;
  }

  async ratings(game = 'reversi') {
    return this.ok('GET', `/players/${encodeURIComponent(this.user!.name)}/ratings/${game}`);
  }
}

export async function seatTwo(url: string, settings: object = {}, given?: [Client, Client]) {
  const site = new Client(url);
  const players = given ?? (await Promise.all([site.guest(), site.guest()]));
  const { room } = await players[0].ok('POST', '/rooms', { game: 'reversi', first: 'owner', ...settings });
  await players[1].ok('POST', `/rooms/${room.id}/join`);
  return { site, players, roomId: room.id as string };
}

export async function bothReady(players: Client[], roomId: string): Promise<string> {
  await Promise.all(players.map((player) => player.ok('POST', `/rooms/${roomId}/ready`)));
  return (await players[0]!.room(roomId)).matchId;
}

/** A running match. `players` is by seat, and `site` is nobody. */
export async function startMatch(url: string, settings: object = {}, given?: [Client, Client]) {
  const table = await seatTwo(url, settings, given);
  return { ...table, matchId: await bothReady(table.players, table.roomId) };
}

/** Plays a Reversi transcript, each move by whoever is to act. */
export async function playMoves(
  { players, matchId }: { players: Client[]; matchId: string },
  transcript: string,
) {
  let match = await players[0]!.match(matchId);
  for (const cell of cellsOf(transcript)) {
    match = await players[match.toAct[0]]!.act(matchId, place(cell));
  }
  return match;
}
