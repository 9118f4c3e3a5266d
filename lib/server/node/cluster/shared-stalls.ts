import { setTimeout as sleep } from 'node:timers/promises';
import { merged, type Outage } from '../../../match/outage';
import type { Needs } from '../../features/feature';
import { transact } from '../../platform/db/query';
import type { Roster } from './roster';

const POLL_MS = 100;

/**
 * A move may be waiting on a node that has stalled, so no other may call the flag until that node has spoken again. A node
 * posts its stalls before it renews its row, so a row's time says up to when they are all known.
 */
export class SharedStalls {
  private readonly unposted: Outage[] = [];
  private posting: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly needs: Needs<'db' | 'log' | 'now' | 'bulletins' | 'uptime'>,
    private readonly roster: Roster,
  ) {
    const { bulletins, uptime } = needs;
    uptime.stalls.found.on('stall', (stall) => {
      if (roster.others.length > 0) this.share(stall);
    });
    bulletins.posted.on('node-stalled', (subject) => uptime.stalls.add(JSON.parse(subject) as Outage));
    uptime.hearOthers = (until): Promise<void> => this.hearOthers(until);
  }

  /** Resolves to a time up to which this node has posted all its stalls. */
  async report(): Promise<number> {
    const now = this.needs.now();
    this.needs.uptime.stalls.check(now);
    await this.posting;
    return now;
  }

  /** A move may hang on a silent node until its sender tries another. That node must know of it too, if it comes back. */
  addSilence(silence: Outage): void {
    this.needs.uptime.stalls.add(silence);
    this.share(silence);
  }

  /** Those that gather during one post go in the next. */
  private share(stall: Outage): void {
    if (this.unposted.push(stall) > 1) return;
    const { bulletins, db, log } = this.needs;
    const post = (): Promise<void> => {
      const subjects = merged(this.unposted.splice(0)).map((span) => JSON.stringify(span));
      return transact(db, (tx) => bulletins.post(tx, 'node-stalled', subjects));
    };
    this.posting = this.posting
      .then(post)
      .catch((error: unknown) => log.error({ err: error }, 'a stall was not shared'));
  }

  private async hearOthers(until: number): Promise<void> {
    if (this.roster.others.length === 0) return;
    while (await this.roster.hasSilent(until)) await sleep(POLL_MS);
    await this.needs.bulletins.read();
  }
}
