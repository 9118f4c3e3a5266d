import type Pusher from 'pusher-js';
import {
  COMMAND_EVENT,
  REVOKED_CODE,
  userChannel,
  userOfChannel,
  withPrefix,
  type Pushes,
} from '../protocol/channels';
import type { Command } from '../protocol/requests';
import type { RealtimeSettings } from '../protocol/resources';
import { api } from './api';
import { leaveRevoked } from './session';

export type PushHandlers = { [Event in keyof Pushes]?: (data: Pushes[Event]) => void } & {
  /** Also after every reconnection: whatever was pushed in between is lost. */
  'pusher:subscription_succeeded'?: () => void;
};

export type ChannelListener = (event: string, data: unknown) => void;

const PONG_TIMEOUT_MS = 4000;
const FIRST_REDIAL_MS = 2000;
const LAST_REDIAL_MS = 6000;
const HEARTBEAT_MS = 20_000;
/** Pusher's own service would let a socket be silent for 120 seconds, which is longer than a blitz clock runs. */
const ACTIVITY_TIMEOUT_MS = 10_000;

async function ping(): Promise<void> {
  const reply = await api('POST /realtime/ping');
  if (reply.ok) await api('POST /realtime/ping', reply.value);
}

/** A tab's one socket, shared by every component. It lives as long as the tab. */
export class Realtime {
  private pusher: Pusher | undefined;
  private isStarted = false;
  private redialTimer: ReturnType<typeof setTimeout> | undefined;
  private heartbeat: ReturnType<typeof setInterval> | undefined;
  private readonly listeners = new Map<string, Set<ChannelListener>>();
  private readonly watchers = new Set<() => void>();

  constructor(private readonly settings: RealtimeSettings) {}

  readonly isConnected = (): boolean => this.pusher?.connection.state === 'connected';

  readonly watchConnection = (watcher: () => void): (() => void) => {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  };

  /** Returns the function that stops listening. */
  listen(channel: string, listener: ChannelListener): () => void {
    if (!this.isStarted) this.start();
    const listeners = this.listeners.get(channel) ?? new Set<ChannelListener>();
    if (listeners.size === 0) this.subscribe(channel);
    this.listeners.set(channel, listeners.add(listener));
    return () => {
      listeners.delete(listener);
      if (listeners.size > 0) return;
      this.listeners.delete(channel);
      this.pusher?.channel(this.nameOf(channel)).unbind_global();
      this.pusher?.unsubscribe(this.nameOf(channel));
    };
  }

  /** False when the command cannot go by the socket, and must go by REST. */
  command(userId: string, command: Command): boolean {
    const channel = this.pusher?.allChannels().find(({ name }) => name === userChannel(userId));
    return (
      this.settings.socketCommands && channel?.subscribed === true && channel.trigger(COMMAND_EVENT, command)
    );
  }

  private nameOf(channel: string): string {
    return withPrefix(channel, this.settings.channelPrefix);
  }

  private subscribe(channel: string): void {
    if (!this.settings.socketCommands && userOfChannel(channel) !== null) this.signIn();
    this.pusher?.subscribe(this.nameOf(channel)).bind_global((event: string, data: unknown) => {
      this.listeners.get(channel)?.forEach((listener) => listener(event, data));
      // `pusher-js` does not retry a failed authorisation, and the node that it asked may just have stopped. So retry
      // here.
      if (event !== 'pusher:subscription_error' || (data as { status?: number }).status === 403) return;
      setTimeout(
        () => this.listeners.has(channel) && this.pusher?.subscribe(this.nameOf(channel)),
        LAST_REDIAL_MS,
      );
    });
  }

  /**
   * For an outside push service. It can close only sockets that have signed in, and it does not tell the site who is
   * online or how far away, so a ping every 20 seconds does that.
   */
  private signIn(): void {
    this.pusher?.signin();
    if (this.heartbeat === undefined) void ping();
    this.heartbeat ??= setInterval(() => void ping(), HEARTBEAT_MS);
  }

  private start(): void {
    this.isStarted = true;
    import('pusher-js').then(
      (module) => this.dial(module.default),
      () => setTimeout(() => this.start(), LAST_REDIAL_MS),
    );
  }

  private dial(Client: typeof Pusher): void {
    const { key, host, port, tls, cluster } = this.settings;
    this.pusher = new Client(key, {
      cluster,
      wsHost: host,
      wsPort: port,
      wssPort: port,
      forceTLS: tls,
      enabledTransports: ['ws'],
      activityTimeout: ACTIVITY_TIMEOUT_MS,
      pongTimeout: PONG_TIMEOUT_MS,
      channelAuthorization: { transport: 'ajax', endpoint: '/api/v1/realtime/auth' },
      userAuthentication: { transport: 'ajax', endpoint: '/api/v1/realtime/sign-in' },
    });
    this.pusher.connection.bind('error', ({ data }: { data?: { code?: number } }) => {
      if (data?.code === REVOKED_CODE) leaveRevoked();
    });
    this.pusher.connection.bind('state_change', () => {
      this.redialIfDown(FIRST_REDIAL_MS);
      this.watchers.forEach((watcher) => watcher());
    });
    this.redialIfDown(FIRST_REDIAL_MS);
    for (const channel of this.listeners.keys()) this.subscribe(channel);
  }

  /** Reconnects sooner than `pusher-js`, which waits 15 to 60 seconds. Clocks run again ten seconds after an outage. */
  private redialIfDown(delay: number): void {
    if (this.isConnected()) {
      clearTimeout(this.redialTimer);
      this.redialTimer = undefined;
      return;
    }
    this.redialTimer ??= setTimeout(() => {
      this.pusher?.disconnect();
      this.pusher?.connect();
      this.redialTimer = undefined;
      this.redialIfDown(Math.min(delay * 1.5, LAST_REDIAL_MS));
    }, delay);
  }
}
