import { randomInt } from 'node:crypto';
import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { CHANNEL_NAME, COMMAND_EVENT, REVOKED_CODE } from '../../../protocol/channels';
import type { Locale } from '../../../protocol/locale';
import { parse, parseJson } from '../../../protocol/parse';
import { Line } from '../../people/presence/round-trips';
import type { Session } from '../../people/sessions/sessions';
import { networkOf } from '../../platform/base/network';
import { problemOf } from '../../platform/language/wording';
import { closeWith, encodeError, encodeFrame, PUSHER_CODES } from '../../platform/push/frames';
import type { SocketNeeds } from './needs';
import { answerCommand } from './socket-commands';
import { Subscriptions, type Objection } from './subscriptions';

const MAX_COMMANDS_IN_FLIGHT = 1000;
/** A bot that thinks on its only thread may be silent for a while. */
const MAX_SILENT_PROBES = 6;
/** A reader this far behind is dropped. It refetches when it comes back. */
const MAX_BUFFERED_BYTES = 1024 * 1024;
/** With Pusher's usual 120 seconds, a dead socket would look alive for longer than a blitz clock runs. */
const ACTIVITY_TIMEOUT_SECONDS = 10;

// Clients in other languages send null for what they leave out.
const frameSchema = z.compile(
  z.object({ event: z.string(), channel: z.string().nullish(), data: z.unknown().optional() }),
);
const subscriptionSchema = z.object({
  channel: z.string().regex(CHANNEL_NAME, 'Expected up to 164 characters of A-Za-z0-9_-=@,.;'),
  auth: z.string().nullish(),
});

/** One client of the gateway: the part of Pusher's protocol that Parlor uses, and commands. */
export class Connection {
  private readonly id = `${randomInt(2 ** 31)}.${randomInt(2 ** 31)}`;
  private readonly subscriptions: Subscriptions;
  private readonly watches = new Map<string, () => void>();
  private isDismissed = false;
  /** Whether it has ever sent a command. */
  private isPlayer = false;
  private framesSinceProbe = 0;
  private commandsInFlight = 0;
  private silentProbes = 0;
  private userId: string | null = null;
  private readonly line = new Line();
  private pingedAt: number | null = null;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Writable,
    private readonly needs: SocketNeeds,
    private readonly address: string,
    private readonly locale: Locale,
  ) {
    this.subscriptions = new Subscriptions(needs, networkOf(address), {
      deliver: (frame): void => this.deliver(frame),
      confirm: (channel): void => this.confirm(channel),
      object: (channel, objection): void => this.object(channel, objection),
    });
    socket.on('message', (frame: Buffer) => this.receive(frame));
    socket.on('ping', () => this.receiveControl());
    socket.on('pong', () => this.receivePong());
    socket.on('close', () => this.release());
    this.send('pusher:connection_established', {
      socket_id: this.id,
      activity_timeout: ACTIVITY_TIMEOUT_SECONDS,
    });
    this.ping();
  }

  private deliver(frame: Buffer): void {
    if (this.socket.bufferedAmount > MAX_BUFFERED_BYTES) this.socket.terminate();
    else if (this.socket.readyState === this.socket.OPEN)
      this.needs.hub.outflow.write(this.stream, frame, this.isPlayer);
  }

  /** Pings a user's socket, and any other that has been silent since the last probe. Closes one that has been for too long. */
  probe(): void {
    this.framesSinceProbe = 0;
    if (this.silentProbes >= MAX_SILENT_PROBES) this.dismiss(PUSHER_CODES.noPong, 'No ping was answered');
    else if (this.silentProbes++ > 0 || this.userId !== null) this.ping();
  }

  /** Never a `pusher:ping`, which Pusher's own Java and .NET clients do not answer. */
  private ping(): void {
    this.pingedAt = this.needs.now();
    this.socket.ping();
  }

  private receivePong(): void {
    if (this.pingedAt !== null) this.line.measure(this.pingedAt, this.needs.now());
    this.pingedAt = null;
    this.receiveControl();
  }

  reconfirm(): void {
    this.subscriptions.reconfirm();
  }

  private heard(): void {
    this.silentProbes = 0;
    if (this.userId !== null) this.needs.presence.touch(this.userId);
  }

  private receive(bytes: Buffer): void {
    if (this.isDismissed) return;
    const { framesOfSocket } = this.needs.quotas;
    if (++this.framesSinceProbe > framesOfSocket) return this.dismissFlood('A socket', framesOfSocket);
    this.heard();
    const frame = parseJson(frameSchema, bytes.toString());
    if (frame.ok && frame.value.event === COMMAND_EVENT) {
      return void this.command(frame.value.channel ?? '', frame.value.data, bytes.length);
    }
    if (!this.countFrame()) return;
    if (!frame.ok) return this.reject(problemOf(frame).detail);

    const { event, data } = frame.value;
    if (event === 'pusher:ping') this.send('pusher:pong', {});
    else if (event === 'pusher:subscribe' || event === 'pusher:unsubscribe')
      this.changeSubscription(event, data);
    else if (event !== 'pusher:pong') this.reject(`The only client event is ${COMMAND_EVENT}.`);
  }

  /** `ws` answers a ping by itself, which would pile up for a client that never reads. */
  private receiveControl(): void {
    if (this.socket.bufferedAmount > MAX_BUFFERED_BYTES) this.socket.terminate();
    else if (!this.isDismissed && this.countFrame()) this.heard();
  }

  /** For a frame that does not count as a request. False when it was one too many. */
  private countFrame(): boolean {
    const { framesOfAddress } = this.needs.quotas;
    if (!framesOfAddress.take(this.subscriptions.network))
      this.dismissFlood('An address', framesOfAddress.most);
    return !this.isDismissed;
  }

  private changeSubscription(event: 'pusher:subscribe' | 'pusher:unsubscribe', data: unknown): void {
    const request = parse(subscriptionSchema, data, 'data');
    if (!request.ok) return this.reject(problemOf(request).detail);

    const { channel, auth } = request.value;
    if (event === 'pusher:unsubscribe') return this.subscriptions.remove(channel);

    const session = this.needs.channelAuth.verify(this.id, channel, auth ?? '');
    if (session) this.bind(session);
    if (this.isDismissed) return;
    const objection = this.subscriptions.add(channel, session);
    if (objection) this.object(channel, objection);
  }

  private object(channel: string, objection: Objection): void {
    // `pusher-js` shows the first on the channel. Other clients know only the second, which is Pusher's own.
    this.send('pusher:subscription_error', objection, channel);
    this.reject(`${channel}: ${objection.error}`);
  }

  private confirm(channel: string): void {
    this.send('pusher_internal:subscription_succeeded', {}, channel);
  }

  private bind({ id, userId }: Session): void {
    this.userId = userId;
    this.needs.roundTrips.use(userId, this.line);
    this.heard();
    if (!this.watches.has(id))
      this.watches.set(
        id,
        this.needs.sessions.watch(id, () =>
          this.dismiss(REVOKED_CODE, 'The session or token has been revoked'),
        ),
      );
  }

  private dismissFlood(who: string, most: number): void {
    this.dismiss(PUSHER_CODES.overCapacity, `${who} may send ${most} frames in ten seconds.`);
  }

  /** A client may take its time to close, so it is cut off from everything first. */
  private dismiss(code: number, message: string): void {
    this.isDismissed = true;
    this.release();
    closeWith(this.socket, code, message);
  }

  private release(): void {
    this.subscriptions.clear();
    for (const stopWatching of this.watches.values()) stopWatching();
  }

  /** The subscription to a user's private channel is the proof of who is speaking. */
  private async command(channel: string, data: unknown, bytes: number): Promise<void> {
    const session = this.subscriptions.channels.get(channel);
    if (!session) {
      if (this.countFrame()) this.reject('Send commands on your own private channel, once subscribed to it.');
      return;
    }
    if (this.commandsInFlight >= MAX_COMMANDS_IN_FLIGHT) {
      return this.reject(
        `A socket may have ${MAX_COMMANDS_IN_FLIGHT} commands waiting.`,
        PUSHER_CODES.eventRejected,
      );
    }

    this.isPlayer = true;
    this.needs.roundTrips.use(session.userId, this.line);
    this.commandsInFlight++;
    const reply = await answerCommand(
      this.needs,
      { session, address: this.address, locale: this.locale },
      data,
      bytes,
    );
    this.commandsInFlight--;
    if (reply) this.send(reply.event, reply.data, channel);
  }

  private reject(message: string, code: number | null = null): void {
    this.deliver(encodeError(message, code));
  }

  private send(event: string, data: object, channel?: string): void {
    this.deliver(encodeFrame(event, JSON.stringify(data), channel));
  }
}
