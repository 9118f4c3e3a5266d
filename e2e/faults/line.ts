import { once } from 'node:events';
import Pusher from 'pusher-js';
import { pick, type Random } from '../../lib/games/random';
import { COMMAND_EVENT, userChannel } from '../../lib/protocol/channels';
import type { RealtimeSettings } from '../../lib/protocol/resources';
import type { Journal } from './journal';

/** A frozen node takes a request and never answers. */
const PATIENCE_MS = 8000;
const REDIAL_MS = 1500;
const MOST_DELAY_MS = 400;
const SHARES = { dropped: 0.1, doubled: 0.1, delayed: 0.15 };

export interface Identity {
  id: string;
  credentials: Record<string, string>;
}

export interface World {
  urls: string[];
  realtime: RealtimeSettings;
  journal: Journal;
}

/** One client's way to the site: each request and each socket to any node, and pushes over a bad network. */
export class Line {
  private pusher: Pusher | undefined;
  private soundAt = 0;

  constructor(
    private readonly world: World,
    private readonly user: Identity,
    private readonly random: Random,
    private readonly channels: string[],
    private readonly onPush: (event: string, data: any) => void,
  ) {}

  /** Null when no node answered, or the database was unavailable. Anything else is `expected`, or a surprise. */
  async call(method: string, path: string, body?: object, expected: string[] = []): Promise<any> {
    const { urls, journal } = this.world;
    const startedAt = performance.now();
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
    const asking = fetch(`${pick(urls, this.random)}/api/v1${path}`, {
      method,
      headers: this.user.credentials,
      body: body instanceof URLSearchParams ? body : JSON.stringify(body),
      signal: giveUp.signal,
    }).then(async (response) => ({ response, text: await response.text() }));
    // A request to a node that is being killed may never settle, so the bot's patience does not depend on it.
    const answer = await Promise.race([asking, once(giveUp.signal, 'abort').then(() => null)]).catch(
      () => null,
    );
    clearTimeout(timer);
    if (!answer) return null;

    const { response, text } = answer;
    if (response.status === 503 && response.headers.has('retry-after') && text.includes('"unavailable"')) {
      journal.counts.unavailable++;
      journal.slowestRefusalMs = Math.max(journal.slowestRefusalMs, performance.now() - startedAt);
      return null;
    }
    if (response.ok || expected.some((code) => text.includes(`"${code}"`))) return JSON.parse(text || '{}');
    journal.surprises.push(`${method} ${path} was answered with ${response.status} ${text}`);
    return null;
  }

  /** False when there is no socket to send it by. */
  command(command: object): boolean {
    const channel = this.pusher?.channel(userChannel(this.user.id));
    return channel?.subscribed === true && channel.trigger(COMMAND_EVENT, command);
  }

  /** Dials any node, unless every channel is up or was only just asked for. */
  keepUp(): void {
    const isSound = this.channels.every((name) => this.pusher?.channel(name)?.subscribed);
    if (!isSound && Date.now() - this.soundAt < REDIAL_MS) return;
    this.soundAt = Date.now();
    if (isSound) return;

    this.close();
    const { hostname, port } = new URL(pick(this.world.urls, this.random));
    this.pusher = new Pusher(this.world.realtime.key, {
      cluster: this.world.realtime.cluster,
      wsHost: hostname,
      wsPort: Number(port),
      forceTLS: false,
      enabledTransports: ['ws'],
      channelAuthorization: {
        customHandler: async ({ socketId, channelName }, done) => {
          const form = new URLSearchParams({ socket_id: socketId, channel_name: channelName });
          const auth = await this.call('POST', '/realtime/auth', form);
          done(auth ? null : new Error('No signature'), auth);
        },
      },
    });
    for (const name of this.channels)
      this.pusher.subscribe(name).bind_global((event: string, data: unknown) => this.mangle(event, data));
  }

  close(): void {
    this.pusher?.disconnect();
  }

  /** A push that is held back is overtaken by later ones, which reorders them. */
  private mangle(event: string, data: unknown): void {
    const deliver = () => this.onPush(event, data);
    const befalls = (fault: keyof typeof SHARES) =>
      this.random() < SHARES[fault] && ++this.world.journal.counts[fault];
    const deliverLate = () => setTimeout(deliver, this.random() * MOST_DELAY_MS);
    if (event.startsWith('pusher:')) return deliver();
    if (befalls('dropped')) return;
    if (befalls('doubled')) deliverLate();
    if (befalls('delayed')) deliverLate();
    else deliver();
  }
}
