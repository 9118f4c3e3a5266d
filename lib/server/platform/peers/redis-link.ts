import { EventEmitter, once } from 'node:events';
import { isIP } from 'node:net';
import { urlToHttpOptions } from 'node:url';
import { Redis, type RedisOptions } from 'ioredis';
import { newId } from '../base/ids';
import type { Logger } from '../logging/logger';
import { StartError } from '../base/start-error';
import { fingerprintOf } from './fingerprint';
import { faultOf, warningOf, type Fault, type RedisError } from './redis-faults';

const TOPICS_IN_A_COMMAND = 1000;
const RETRY_MS = 1000;
const HUNG_UP = 'The server hung up. If it expects TLS, write rediss://';

/** Nothing waits for Redis to come back: what cannot be sent now is dropped, and a silent server counts as down. */
const OPTIONS = {
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  // The client would miss the subscriptions that were asked for while it was down.
  autoResubscribe: false,
  enableAutoPipelining: true,
  // It needs the right to INFO, which hosts withhold, and then writes plain text into the log.
  enableReadyCheck: false,
  connectTimeout: 2000,
  commandTimeout: 1000,
  socketTimeout: 3000,
  retryStrategy: (attempts: number): number => Math.min(attempts * 100, RETRY_MS),
};

const ignore = (): void => undefined;

/** Node names the server only when told to, and hosts that serve many behind one address route by that name. */
function tlsOf(url: URL): RedisOptions['tls'] {
  if (url.protocol !== 'rediss:') return undefined;
  const host = urlToHttpOptions(url).hostname ?? '';
  return isIP(host) ? {} : { servername: host };
}

/** A node's one connection to Redis. Under RESP3 it carries subscriptions and commands alike. It never throws. */
export class RedisLink extends EventEmitter<{ message: [topic: string, message: string]; restored: [] }> {
  readonly redis: Redis;
  /** Keeps sites that share a server apart, which a database number does not do for channels. */
  readonly prefix: string;
  /** Redis sends a node its own messages too. */
  private readonly sender = newId();
  private readonly subscriptions = new Map<string, Promise<unknown>>();
  /** Those that have been logged since Redis last worked. */
  private readonly faults = new Set<Fault>();
  private hasBeenClosed = false;
  private hasGreeted = false;
  private areChannelsRefused = false;
  private retry: NodeJS.Timeout | undefined;

  private constructor(
    url: string,
    authSecret: string,
    private readonly log: Logger,
  ) {
    super();
    this.prefix = `parlor:${fingerprintOf(authSecret)}:`;
    // The one hook that sees every error that Redis answers with, also to the rate limiter's commands.
    const reconnectOnError = (error: RedisError): false => {
      this.noteRefusal(error);
      return false;
    };
    this.redis = new Redis(url, { ...OPTIONS, tls: tlsOf(new URL(url)), reconnectOnError })
      .on('message', (channel, message) => this.receive(channel, message))
      .on('close', () => this.noteClose())
      .on('ready', () => this.noteReady())
      .on('error', (error) => this.warn(error));
  }

  /** A node starts while Redis is down, but not when Redis refuses its password. */
  static async open(url: string, authSecret: string, log: Logger): Promise<RedisLink> {
    const link = new RedisLink(url, authSecret, log);
    // A proxy with no server behind it hangs up without an error.
    const outcomes = [once(link.redis, 'ready'), once(link.redis, 'close')];
    const error = await Promise.race(outcomes).then(ignore, (cause: unknown) => cause as Error);
    if (error && faultOf(error) === 'password') {
      link.redis.disconnect();
      throw new StartError('The server at REDIS_URL refuses its user name or password.');
    }
    return link;
  }

  get isUp(): boolean {
    return this.redis.status === 'ready';
  }

  /** Whether a setting keeps this node from the others, which the log has then named. */
  get isShutOut(): boolean {
    return this.areChannelsRefused || this.faults.has('password') || this.faults.has('certificate');
  }

  /** Resolves to the number of nodes that heard it, this one included. */
  publish(topic: string, message: string): Promise<number> {
    if (!this.isUp) return Promise.resolve(0);
    return this.redis.publish(this.prefix + topic, this.sender + message).catch(() => 0);
  }

  /** Resolves once the topic's messages will arrive, or Redis has turned out to be down. */
  subscribe(topic: string): Promise<unknown> {
    const subscribed = this.subscriptions.get(topic) ?? this.send('subscribe', topic);
    this.subscriptions.set(topic, subscribed);
    return subscribed;
  }

  unsubscribe(topic: string): void {
    if (this.subscriptions.delete(topic)) void this.send('unsubscribe', topic);
  }

  async close(): Promise<void> {
    // Its reply comes after those of the messages that are still on their way.
    await this.publish('', '');
    clearTimeout(this.retry);
    this.redis.disconnect();
  }

  private async send(command: 'subscribe' | 'unsubscribe', topic: string): Promise<void> {
    if (this.isUp) await this.redis[command](this.prefix + topic).catch(ignore);
  }

  private receive(channel: string, message: string): void {
    if (message.startsWith(this.sender)) return;
    this.emit('message', channel.slice(this.prefix.length), message.slice(this.sender.length));
  }

  private noteReady(): void {
    this.hasGreeted = true;
    if (this.hasBeenClosed) void this.restore();
  }

  private noteClose(): void {
    if (!this.hasGreeted && this.faults.size === 0) this.warn(new Error(HUNG_UP));
    this.hasGreeted = false;
    this.hasBeenClosed = true;
  }

  private noteRefusal(error: RedisError): void {
    // The client answers this one by sending the script.
    if (error.message.startsWith('NOSCRIPT')) return;
    this.warn(error);
    if (error.command?.name !== 'publish' && error.command?.name !== 'subscribe') return;
    this.areChannelsRefused = true;
    this.restoreLater();
  }

  /** A right can be granted on a live connection, and nothing tells of it. */
  private restoreLater(): void {
    this.retry ??= setTimeout(() => void this.restore(), RETRY_MS).unref();
  }

  private async restore(): Promise<void> {
    clearTimeout(this.retry);
    this.retry = undefined;
    try {
      // While it is refused, one message costs less than every subscription.
      await this.redis.publish(this.prefix, this.sender);
      await this.resubscribe();
    } catch {
      if (this.isUp) this.restoreLater();
      return;
    }
    this.log.info('Redis is back');
    this.faults.clear();
    this.areChannelsRefused = false;
    this.emit('restored');
  }

  private resubscribe(): Promise<unknown> {
    const channels = [...this.subscriptions.keys()].map((topic) => this.prefix + topic);
    const sent = [];
    while (channels.length > 0) sent.push(this.redis.subscribe(...channels.splice(-TOPICS_IN_A_COMMAND)));
    return Promise.all(sent);
  }

  private warn(error: RedisError): void {
    const fault = faultOf(error);
    // `open` reports that one, and ends the start.
    const endsStart = fault === 'password' && !this.hasBeenClosed;
    if (!this.faults.has(fault) && !endsStart) this.log.warn(...warningOf(error));
    this.faults.add(fault);
  }
}
