import type { Outage } from '../../../match/outage';
import type { Basics } from '../../platform/db/db';
import { every, type Duties } from '../../platform/duties/duties';
import { BEAT_MS, Stalls } from './stalls';

const PULSE_MS = 1000;
/** With some slack, or a node that joins just before another's pulse would take that for an outage. */
const MISSED_PULSE_MS = 1.25 * PULSE_MS;
const OUTAGE_MS = 3000;
const PULSE_ID = 1;

/**
 * Knows when no move could be made. Every node renews one row each second. Whoever finds a gap in it stores the
 * outage, once, before any clock is read.
 */
export class Uptime implements Duties {
  readonly jobs = [
    every(PULSE_MS, 'the pulse', () => this.renew()),
    every(BEAT_MS, 'watching for stalls', () => Promise.resolve(this.stalls.beat(this.context.now()))),
  ];
  readonly stalls = new Stalls();
  /** Resolves once the stalls of every other node are known up to a moment. A cluster sets it. */
  hearOthers = (_until: number): Promise<void> => Promise.resolve();
  /** Every outage so far, oldest first. */
  readonly outages: Outage[] = [];
  /** Null at the start, and after a pulse that failed. */
  private renewedAt: number | null = null;
  private renewal: Promise<void> | null = null;

  constructor(private readonly context: Basics) {}

  /** The time of this call, given once every outage before it is known. */
  async now(): Promise<number> {
    const now = this.context.now();
    while (!this.covers(now)) await this.renew();
    return now;
  }

  /** Whether every outage before a moment is known. This node's stalls are, once it has been asked. */
  covers(moment: number): boolean {
    this.stalls.check(moment);
    return this.renewedAt !== null && moment - this.renewedAt <= OUTAGE_MS;
  }

  /** Waits for a pulse from `moment` or later. */
  async pulseSince(moment: number): Promise<void> {
    // The pulse in hand may be from before the moment, but not the next.
    for (let pulses = 0; pulses < 2 && (this.renewedAt ?? 0) < moment; pulses++) await this.renew();
  }

  renew(): Promise<void> {
    return (this.renewal ??= this.pulse()
      .catch((error: unknown) => {
        this.renewedAt = null;
        throw error;
      })
      .finally(() => (this.renewal = null)));
  }

  private async pulse(): Promise<void> {
    const { db } = this.context;
    const last = await db.pulse.findUnique({ where: { id: PULSE_ID } });
    const aliveAt = new Date(this.context.now());
    // A node that is starting, or has lost the database, is not merely late: one missed pulse shows an outage.
    const tolerance = this.renewedAt === null ? MISSED_PULSE_MS : OUTAGE_MS;

    if (!last) {
      await db.pulse.createMany({ data: { id: PULSE_ID, aliveAt }, skipDuplicates: true });
    } else if (aliveAt.getTime() - last.aliveAt.getTime() > tolerance) {
      await db.$transaction(async (tx) => {
        const { count } = await tx.pulse.updateMany({ where: last, data: { aliveAt } });
        if (count === 1) await tx.outage.create({ data: { from: last.aliveAt, to: aliveAt } });
      });
    } else {
      await db.pulse.updateMany({ where: { id: PULSE_ID, aliveAt: { lt: aliveAt } }, data: { aliveAt } });
    }

    const known = new Date(this.outages.at(-1)?.from ?? 0);
    const fresh = await db.outage.findMany({ where: { from: { gt: known } }, orderBy: { from: 'asc' } });
    for (const { from, to } of fresh) this.outages.push({ from: from.getTime(), to: to.getTime() });
    this.renewedAt = aliveAt.getTime();
  }
}
