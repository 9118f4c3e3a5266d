/** A small client for Parlor's API. It needs no package, so copy it. The guide is at /docs/bots. */
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Match<View = unknown> {
  id: string;
  game: string;
  options: Record<string, unknown>;
  players: [{ name: string }, { name: string }];
  you: 0 | 1;
  n: number;
  view: View;
  result: { winner: 0 | 1 | null; reason: string } | null;
  ratings: ({ before: number; after: number } | null)[] | null;
}

export type Event<View = unknown> =
  | {
      type: 'state';
      playing: { roomId: string; match: Match<View> }[];
      finished: Omit<Match, 'you' | 'n' | 'view'>[];
    }
  | { type: 'challenge'; challenge: { id: string; settings: { game: string } } }
  | { type: 'started' | 'turn' | 'ended'; roomId: string; match: Match<View> }
  | { type: 'heartbeat' | 'challenge-closed' };

const RETRY_MS = 1000;
const REQUEST_MS = 30_000;
/** Three heartbeats. */
const SILENCE_MS = 15_000;

export class Refused extends Error {
  constructor(
    readonly code: string,
    detail: string,
  ) {
    super(detail);
  }
}

export class Client {
  /** `onRetry` hears why a request has to wait for another try. */
  constructor(
    private readonly url: string,
    private readonly token: string,
    private readonly onRetry?: (why: string) => void,
  ) {}

  /** Tries until the server answers. That is safe for an action, which its `n` makes count once. */
  async call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    for (;;) {
      const response = await this.send(method, path, AbortSignal.timeout(REQUEST_MS), body);
      const text = await response?.text().catch(() => undefined);
      if (text !== undefined) return JSON.parse(text || 'null') as Reply;
    }
  }

  /** The account's events, for ever. After a reconnection they start again from `state`. */
  async *events<View>(): AsyncGenerator<Event<View>> {
    for (;;) {
      const connection = new AbortController();
      const watchdog = setTimeout(() => connection.abort(), SILENCE_MS);
      try {
        const response = await this.send('GET', '/stream', connection.signal);
        if (!response?.body) continue;
        const input = Readable.from(response.body);
        // Closing the connection raises an error once the loop has stopped listening.
        for await (const line of createInterface({ input }).on('error', () => undefined)) {
          watchdog.refresh();
          yield JSON.parse(line) as Event<View>;
        }
      } catch (error) {
        if (error instanceof Refused) throw error;
      } finally {
        clearTimeout(watchdog);
        connection.abort();
      }
      await sleep(RETRY_MS);
    }
  }

  /** Throws a refusal. After a failure that may pass, it waits and returns null. */
  private async send(
    method: string,
    path: string,
    signal: AbortSignal,
    body?: object,
  ): Promise<Response | null> {
    const headers = { authorization: `Bearer ${this.token}` };
    const request = { method, headers, signal, body: body && JSON.stringify(body) };
    const response = await fetch(`${this.url}/api/v1${path}`, request).catch(() => null);
    if (response?.ok) return response;
    // A proxy, or a site that is not Parlor, answers with something else than a problem in JSON.
    const problem = (await response?.json().catch(() => null)) as
      { code?: string; detail?: string } | null | undefined;
    const detail =
      problem?.detail ??
      `${this.url} ${response ? `answers with status ${response.status}` : 'cannot be reached'}.`;
    if (response && response.status < 500 && response.status !== 429)
      throw new Refused(problem?.code ?? 'unknown', detail);
    this.onRetry?.(detail);
    await sleep(Number(response?.headers.get('retry-after')) * 1000 || RETRY_MS);
    return null;
  }
}
