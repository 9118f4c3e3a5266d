import type { Pushes } from '../../../protocol/channels';
import { MAX_EVENT_BYTES } from '../../../protocol/limits';
import { Listeners, type Listener } from '../base/listeners';
import type { Logger } from '../logging/logger';
import { packPush, unpackPush } from '../peers/packed-push';
import type { Peers } from '../peers/peers';
import { encodeFrame } from './frames';
import { Outflow } from './outflow';
import type { PusherService } from './pusher-service';

/** Tells a channel's subscribers of something that is already committed. It never throws. */
export type Push = <Event extends keyof Pushes>(channel: string, event: Event, data: Pushes[Event]) => void;

export type Subscriber = Listener<Buffer>;

/** Who listens to which channel on this node. */
export class Hub {
  readonly outflow = new Outflow();
  private readonly channels = new Listeners<Buffer>();

  constructor(
    private readonly log: Logger,
    private readonly peers: Peers,
    private readonly pusher: PusherService | null,
  ) {}

  /** With Redis, the promise resolves when other nodes' pushes arrive too. */
  subscribe(channel: string, subscriber: Subscriber): Promise<unknown> | undefined {
    this.channels.on(channel, subscriber);
    return this.peers.listen(channel, this.relay);
  }

  unsubscribe(channel: string, subscriber: Subscriber): void {
    this.channels.off(channel, subscriber);
    if (!this.channels.has(channel)) this.peers.unlisten(channel, this.relay);
  }

  /** Serialises once, however many listen. Pusher's size limit holds here too, so nothing works only here. */
  readonly push: Push = (channel, event, data) => {
    const isHeardHere = this.channels.has(channel);
    if (!isHeardHere && !this.peers.link && !this.pusher) return;

    const json = JSON.stringify(data);
    if (Buffer.byteLength(json) > MAX_EVENT_BYTES) {
      this.log.error({ event }, 'a push was over the size limit and was not sent');
      return;
    }
    if (isHeardHere) this.channels.emit(channel, encodeFrame(event, json, channel));
    if (this.peers.link) this.peers.tell(channel, packPush(event, json));
    this.pusher?.send(channel, event, json);
  };

  private readonly relay = (message: string, channel: string): void => {
    const { event, json } = unpackPush(message);
    this.channels.emit(channel, encodeFrame(event, json, channel));
  };
}
