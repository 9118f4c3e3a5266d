import { Listeners, type Listener } from '../base/listeners';
import type { RedisLink } from './redis-link';

/** Messages may have been lost. Every node hears this when any node gets Redis back. */
export const GAP_TOPIC = '#gap';

/**
 * The other nodes, as topics to tell and to listen to. A node receives only the topics that it listens to. A push's
 * topic is its channel, and any other has a `#`, which no channel's name can.
 */
export class Peers {
  private readonly listeners = new Listeners<string>();

  /** With no link, nobody is told anything. */
  constructor(readonly link: RedisLink | null) {
    link?.on('message', (topic, message) => this.hear(topic, message));
    link?.on('restored', () => this.tellAll(GAP_TOPIC, ''));
  }

  get topics(): Iterable<string> {
    return this.listeners.keys();
  }

  /** With a link, the promise resolves when nothing more that is told will be missed. */
  listen(topic: string, listener: Listener<string>): Promise<unknown> | undefined {
    this.listeners.on(topic, listener);
    return this.link?.subscribe(topic);
  }

  unlisten(topic: string, listener: Listener<string>): void {
    this.listeners.off(topic, listener);
    if (!this.listeners.has(topic)) this.link?.unsubscribe(topic);
  }

  /** Tells the listeners on other nodes. It may be lost. */
  tell(topic: string, message: string): void {
    void this.link?.publish(topic, message);
  }

  /** Tells the listeners on this node. */
  hear(topic: string, message: string): void {
    this.listeners.emit(topic, message);
  }

  tellAll(topic: string, message: string): void {
    this.hear(topic, message);
    this.tell(topic, message);
  }
}
