import type { Random } from '../../games/random';
import type { Pushes } from '../../protocol/channels';
import type { Bulletins } from './peers/bulletins';
import type { Peers } from './peers/peers';
import type { Db } from './db/db';
import type { Logger } from './logging/logger';

/** Tells a channel's subscribers of something that is already committed. It never throws. */
export type Push = <Event extends keyof Pushes>(channel: string, event: Event, data: Pushes[Event]) => void;

/** What every capability stands on. Time and chance are here so that a test can hold them. */
export interface Context {
  db: Db;
  log: Logger;
  push: Push;
  peers: Peers;
  bulletins: Bulletins;
  now: () => number;
  random: Random;
}

/** What a command came to. A retry, for one, changes nothing and so causes no push. */
export interface Change<T> {
  changed: boolean;
  current: T;
}
