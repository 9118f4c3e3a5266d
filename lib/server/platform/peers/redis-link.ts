import { EventEmitter, once } from 'node:events';
import { Redis } from 'ioredis';
import { newId } from '../base/ids';
import type { Logger } from '../logging/logger';
import { StartError } from '../base/start-error';
import { fingerprintOf } from './fingerprint';

const TOPICS_IN_A_COMMAND = 1000;

/** Nothing waits for Redis to come back: what cannot be sent now is dropped, and a silent server counts as down. */
const OPTIONS = {
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  // The client would miss the subscriptions that were asked for while it was down.
  autoResubscribe: false,
  enableAutoPipelining: true,
  connectTimeout: 2000,
  commandTimeout: 1000,
  socketTimeout: 3000,
  retryStrategy: (attempts: number): number => Math.min(attempts * 100, 1000),
};

const ignore = (): void => undefined;

/** A node's one connection to Redis. Under RESP3 it carries subscriptions and commands alike. It never throws. */
export class RedisLink extends EventEmitter<{ message: [topic: string, message: string]; restored: [] }> {
  readonly redis: Redis;
  /** Keeps sites that share a server apart, which a database number does not do for channels. */
  readonly prefix: string;
  /** Redis sends a node its own messages too. */
  private readonly sender = newId();
  private readonly subscriptions = new Map<string, Promise<unknown>>();
  private hasBeenClosed = false;
  private hasWarned = false;

  private constructor(
    url: string,
    authSecret: string,
    private readonly log: Logger,
  ) {
    super();
    this.prefix = `parlor:${fingerprintOf(authSecret)}:`;
    this.redis = new Redis(url, OPTIONS)
      .on('message', (channel, message) => this.receive(channel, message))
      .on('close', () => (this.hasBeenClosed = true))
      .on('ready', () => this.hasBeenClosed && void this.restore())
      .on('error', (error) => this.fail(error));
  }

  /** A node starts while Redis is down, but not when Redis turns it away. */
  static async open(url: string, authSecret: string, log: Logger): Promise<RedisLink> {
    const link = new RedisLink(url, authSecret, log);
    // A proxy with no server behind it hangs up without an error.
    const outcomes = [once(link.redis, 'ready'), once(link.redis, 'close')];
    const error = await Promise.race(outcomes).then(ignore, (cause: unknown) => cause as Error);
    if (error && /^(NOAUTH|WRONGPASS)/.test(error.message)) {
      link.redis.disconnect();
      throw new StartError('The server at REDIS_URL refuses its user name or password.');
    }
    return link;
  }

  get isUp(): boolean {
    return this.redis.status === 'ready';
  }

  /** Resolves to the number of nodes that heard it, this one included. */
  publish(topic: string, message: string): Promise<number> {
    if (!this.isUp) return Promise.resolve(0);
    return this.redis.publish(this.prefix + topic, this.sender + message).catch(() => 0);
  }

  /** Resolves once the topic's messages will arrive, or Redis has turned out to be down. */
  subscribe(topic: string): Promise<unknown> {
    const subscribed = this.subscriptions.get(topic) ?? this.send('subscribe', [topic]);
    this.subscriptions.set(topic, subscribed);
    return subscribed;
  }

  unsubscribe(topic: string): void {
    if (this.subscriptions.delete(topic)) void this.send('unsubscribe', [topic]);
  }

  async close(): Promise<void> {
    // Its reply comes after those of the messages that are still on their way.
    await this.publish('', '');
    this.redis.disconnect();
  }

  private async send(command: 'subscribe' | 'unsubscribe', topics: readonly string[]): Promise<void> {
    if (this.isUp) await this.redis[command](...topics.map((topic) => this.prefix + topic)).catch(ignore);
  }

  private receive(channel: string, message: string): void {
    if (message.startsWith(this.sender)) return;
    this.emit('message', channel.slice(this.prefix.length), message.slice(this.sender.length));
  }

  private async restore(): Promise<void> {
    this.log.info('Redis is back');
    this.hasWarned = false;
    const topics = [...this.subscriptions.keys()];
    const sent = [];
    while (topics.length > 0) sent.push(this.send('subscribe', topics.splice(-TOPICS_IN_A_COMMAND)));
    await Promise.all(sent);
    this.emit('restored');
  }

  private fail(error: Error): void {
    if (!this.hasWarned)
      this.log.warn({ err: error }, 'Redis cannot be reached, and this node goes on without it');
    this.hasWarned = true;
  }
}
