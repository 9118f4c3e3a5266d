import { EventEmitter } from 'node:events';
import type { Pushes } from '../../protocol/channels';
import { MAX_EVENT_BYTES } from '../../protocol/limits';
import type { Push } from '../context';
import type { Logger } from '../logger';
import { encodeFrame } from './frames';

export interface Subscriber {
  deliver(frame: Buffer): void;
}

/** Who listens to which channel on this node. */
export class Hub {
  private readonly channels = new Map<string, Set<Subscriber>>();

  /** Emits each push's event name under its channel, for listeners in this process. */
  readonly pushed = new EventEmitter<Record<string, [keyof Pushes]>>().setMaxListeners(0);

  constructor(private readonly log: Logger) {}

  subscribe(channel: string, subscriber: Subscriber): void {
    this.channels.set(channel, (this.channels.get(channel) ?? new Set<Subscriber>()).add(subscriber));
  }

  unsubscribe(channel: string, subscriber: Subscriber): void {
    const subscribers = this.channels.get(channel);
    if (subscribers?.delete(subscriber) && subscribers.size === 0) this.channels.delete(channel);
  }

  /** Serialises once, however many listen. Pusher's size limit holds here too, so nothing works only here. */
  readonly push: Push = (channel, event, data) => {
    this.pushed.emit(channel, event);
    const subscribers = this.channels.get(channel);
    if (!subscribers) return;

    const json = JSON.stringify(data);
    if (Buffer.byteLength(json) > MAX_EVENT_BYTES) {
      this.log.error({ event }, 'a push was over the size limit and was not sent');
      return;
    }
    const frame = encodeFrame(event, json, channel);
    for (const subscriber of subscribers) subscriber.deliver(frame);
  };
}
