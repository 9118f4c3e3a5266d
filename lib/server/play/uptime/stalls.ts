import { EventEmitter } from 'node:events';
import { merged, type Outage } from '../../../match/outage';

/** A hold-up longer than this is not charged to anyone. */
const STALL_MS = 100;
export const BEAT_MS = STALL_MS / 2;
/** A turn that outlasts so many is long enough not to miss the oldest. */
const MOST_KEPT = 200;

/**
 * The times when the site was up but held moves or pushes back: its thread was busy or not running, or a commit was slow.
 * No clock counts them. They matter only to the turn in hand, so unlike outages they are not stored.
 */
export class Stalls {
  /** Oldest first, with no overlap. */
  spans: readonly Outage[] = [];
  /** Emits each of this node's own. */
  readonly found = new EventEmitter<{ stall: [Outage] }>();
  private beatAt: number | null = null;

  beat(now: number): void {
    this.noteDelay(this.beatAt ?? now, now);
    this.beatAt = now;
  }

  /** After a stall, what waited on a socket may be read before the timer fires. So this comes before any clock is read. */
  check(now: number): void {
    if (this.beatAt !== null && now > this.beatAt) this.beat(now);
  }

  noteDelay(from: number, to: number): void {
    if (to - from <= STALL_MS) return;
    this.add({ from, to });
    this.found.emit('stall', { from, to });
  }

  add(stall: Outage): void {
    this.spans = merged([...this.spans, stall]).slice(-MOST_KEPT);
  }
}
