import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';

const CROWD_SOCKETS = 2000;

/** With two cores, the collector's helpers would take the one on which the database commits, and gain nothing. */
export function collectYoungAlone(): void {
  if (availableParallelism() <= 2) setFlagsFromString('--no-parallel-scavenge');
}

/**
 * Under a steady load V8 collects the whole heap once it has grown by a third, and marking 10,000 sockets' objects
 * slows every move for a third of a second. With a crowd this makes that four times rarer, for about 250 MB on such a
 * node. A small site keeps V8's own pace, and its memory.
 */
export function paceCollections(sockets: number): void {
  setFlagsFromString(`--heap-growing-percent=${sockets >= CROWD_SOCKETS ? 150 : 0}`);
}
