import { EventEmitter } from 'node:events';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../match/durations';
import { cacheOf } from '../base/cache';
import { newId } from '../base/ids';
import type { Basics, OpenTransaction } from '../db/db';
import { every, type Duties } from '../duties/duties';
import type { Peers } from './peers';

export type BulletinKind =
  'session-ended' | 'player-changed' | 'match-deleted' | 'node-stalled' | 'face-changed';

interface Bulletin {
  id: string;
  kind: string;
  subject: string;
}

const TOPIC = '#bulletins';
/** Longer than a transaction may take to commit, so each read goes back this far. */
const OVERLAP_MS = MINUTE_MS;

/** What outdates every node's memory, and so must not be lost: it is stored, and Redis only brings it sooner. */
export class Bulletins implements Duties {
  readonly jobs = [every(HOUR_MS, 'clearing old bulletins', () => this.clearOld())];
  /** Emits each bulletin's subject under its kind, once on each node. */
  readonly posted = new EventEmitter<Record<BulletinKind, [id: string]>>();
  private readonly seen = cacheOf<true>(100_000);
  private readAt: number;

  constructor(
    private readonly context: Basics,
    private readonly peers: Peers,
  ) {
    this.readAt = context.now();
    void peers.listen(TOPIC, (message) => this.take(JSON.parse(message) as Bulletin[]));
  }

  /** They commit with their cause. It waits for Redis then, so that the caller's next request finds every node told. */
  async post(tx: OpenTransaction, kind: BulletinKind, subjects: readonly string[]): Promise<void> {
    const bulletins = subjects.map((subject) => ({ id: newId(), kind, subject }));
    const at = new Date(this.context.now());
    await tx.bulletin.createMany({ data: bulletins.map((bulletin) => ({ ...bulletin, at })) });
    tx.afterCommit(async () => {
      this.take(bulletins);
      await this.peers.link?.publish(TOPIC, JSON.stringify(bulletins));
    });
  }

  /** Takes in those that Redis did not bring. */
  async read(): Promise<void> {
    const { db, now } = this.context;
    const startedAt = now();
    this.take(await db.bulletin.findMany({ where: { at: { gt: new Date(this.readAt - OVERLAP_MS) } } }));
    this.readAt = startedAt;
  }

  private async clearOld(): Promise<void> {
    const { db, now } = this.context;
    await db.bulletin.deleteMany({ where: { at: { lt: new Date(now() - DAY_MS) } } });
  }

  private take(bulletins: readonly Bulletin[]): void {
    for (const { id, kind, subject } of bulletins) {
      if (this.seen.has(id)) continue;
      this.seen.set(id, true);
      this.posted.emit(kind as BulletinKind, subject);
    }
  }
}
