import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import Pusher, { type BatchEvent, type Response, type UserAuthResponse } from 'pusher';
import { CHANNEL_NAME, MEMBERS_PREFIX, withPrefix } from '../../../protocol/channels';
import type { RealtimeSettings } from '../../../protocol/resources';
import type { Access } from '../../../protocol/user';
import type { PusherApp } from '../config/pusher-app';
import type { Logger } from '../logging/logger';

/** Pusher's limit. */
const EVENTS_IN_A_BATCH = 10;
/** A channel always takes the same lane, and a lane has one request in flight, so pushes keep their order. */
const LANES = 32;
const MOST_WAITING_IN_A_LANE = 200;
const TIMEOUT_MS = 3000;
const DISCONNECT_RETRIES_MS = [1000, 4000, 15_000, 60_000, 240_000];

/** Pushes through Pusher Channels or a compatible server. Nothing waits for it, and nothing fails with it. */
export class PusherService {
  readonly clients: RealtimeSettings;
  private readonly sdk: Pusher;
  /** What waits in each lane that is busy. */
  private readonly lanes = new Map<number, BatchEvent[]>();
  private readonly work = new Set<Promise<void>>();
  private isFailing = false;

  constructor(
    app: PusherApp,
    private readonly log: Logger,
    access: Access = 'open',
  ) {
    this.clients = access === 'open' ? app.clients : { ...app.clients, channelPrefix: MEMBERS_PREFIX };
    this.sdk = new Pusher({ ...app.sdk, timeout: TIMEOUT_MS });
  }

  /** A full lane drops its oldest push, which a later one heals. */
  send(channel: string, name: string, json: string): void {
    const lane = crc32(channel) % LANES;
    const event = { channel: withPrefix(channel, this.clients.channelPrefix), name, data: json };
    const waiting = this.lanes.get(lane);
    if (!waiting) return this.track(this.drain(lane, [event]));
    if (waiting.push(event) > MOST_WAITING_IN_A_LANE) waiting.shift();
  }

  /** Whether it is one of the channels that all members share. */
  isShared(channel: string): boolean {
    const { channelPrefix } = this.clients;
    return channelPrefix !== undefined && channel.startsWith(channelPrefix) && CHANNEL_NAME.test(channel);
  }

  sign(channel: string, socketId: string): string {
    return this.sdk.authorizeChannel(socketId, channel).auth;
  }

  /** The service can close sockets only by their user, so there each session is a user. */
  signIn({ id }: { id: string }, socketId: string): UserAuthResponse {
    return this.sdk.authenticateUser(socketId, { id });
  }

  /** Closes the sockets that have signed in with a session. Unlike a push, this is tried again. */
  disconnect(sessionId: string): void {
    const attempt = (): Promise<boolean> => this.call(this.sdk.terminateUserConnections(sessionId));
    const persist = async (): Promise<void> => {
      for (const ms of DISCONNECT_RETRIES_MS) {
        if (await attempt()) return;
        await sleep(ms, null, { ref: false });
      }
      await attempt();
    };
    this.track(persist());
  }

  /** Gives what is on its way a moment to arrive. */
  async close(): Promise<void> {
    await Promise.race([Promise.all(this.work), sleep(TIMEOUT_MS)]);
  }

  private track(work: Promise<void>): void {
    this.work.add(work);
    void work.finally(() => this.work.delete(work));
  }

  private async drain(lane: number, waiting: BatchEvent[]): Promise<void> {
    this.lanes.set(lane, waiting);
    while (waiting.length > 0) await this.call(this.sdk.triggerBatch(waiting.splice(0, EVENTS_IN_A_BATCH)));
    this.lanes.delete(lane);
  }

  /** Whether the service took the request. Only the first failure of a run is logged. */
  private async call(request: Promise<Response>): Promise<boolean> {
    let timer: NodeJS.Timeout | undefined;
    // The SDK's own timeout ends with the headers, and a connection is free only once its body is read.
    const late = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error('No answer in time')), TIMEOUT_MS);
    });
    try {
      await Promise.race([request.then((response) => response.text()), late]);
      if (this.isFailing) this.log.info('the service at PUSHER_URL is back');
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing)
        this.log.error({ err: error }, 'the service at PUSHER_URL fails, and pushes are lost');
      this.isFailing = true;
    }
    clearTimeout(timer);
    return !this.isFailing;
  }
}
