import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR_MS } from '../../../match/durations';
import type { Outage } from '../../../match/outage';
import type { Needs } from '../../features/feature';
import { newId } from '../../platform/base/ids';
import { StartError } from '../../platform/base/start-error';
import type { Node } from '../../platform/db/generated/client';
import { lockName } from '../../platform/db/locks';

/** A node that has not renewed its row for this long has gone. */
const ALIVE_MS = 5000;
/** It counts this node's reads and not a row's age, so that a late node, or a clock that is off, is not taken for silent. */
const MISSED_READS = 3;
const RETRY_MS = 250;

/** A node's latest renewal. */
interface LastWord {
  at: number;
  /** How many later reads have found no newer one. */
  missed: number;
  hasGone: boolean;
}

const isSilent = ({ missed, hasGone }: LastWord): boolean => hasGone || missed >= MISSED_READS;

/** The nodes that are serving this database. */
export class Roster {
  readonly id = newId();
  /** As of the last renewal. */
  others: readonly string[] = [];
  /** For each node that the last renewal found newly silent, the time from its last word until it counts as gone. */
  silences: readonly Outage[] = [];
  private lastWords = new Map<string, LastWord>();

  constructor(
    private readonly context: Needs<'db' | 'now'>,
    private readonly fingerprint: string,
  ) {}

  /** A row with another secret may be a killed node's, so this waits until it is renewed or runs out. */
  async join(): Promise<void> {
    const first = await this.enter();
    for (let rival = first; first && rival; rival = await this.enter()) {
      if (rival.seenAt > first.seenAt) {
        throw new StartError(
          'A node with another secret is serving this database. Stop every node that started before `parlor reset-secret`.',
        );
      }
      await sleep(RETRY_MS);
    }
  }

  /** Returns whether a node has gone since the last time. */
  async renew(at = this.context.now()): Promise<boolean> {
    const { db, now } = this.context;
    const row = this.row(at);
    await db.node.upsert({ where: { id: this.id }, create: row, update: row });
    const readAt = now();
    const lately = { gt: new Date(readAt - 2 * ALIVE_MS) };
    const rows = await db.node.findMany({ where: { id: { not: this.id }, seenAt: lately } });
    const before = this.others;
    this.hear(rows, readAt);
    return before.some((id) => !this.others.includes(id));
  }

  /** Whether a node that has not gone is yet to renew its row after a moment. */
  async hasSilent(since: number): Promise<boolean> {
    const where = { id: { not: this.id }, seenAt: { ...this.alive(), lt: new Date(since) } };
    return (await this.context.db.node.count({ where })) > 0;
  }

  async leave(): Promise<void> {
    await this.context.db.node.deleteMany({ where: { id: this.id } });
  }

  private hear(rows: readonly Node[], readAt: number): void {
    const words = new Map<string, LastWord>();
    const silences: Outage[] = [];
    for (const { id, seenAt } of rows) {
      const at = seenAt.getTime();
      const last = this.lastWords.get(id);
      const isSame = last?.at === at;
      const word = { at, missed: isSame ? last.missed + 1 : 0, hasGone: readAt - at >= ALIVE_MS };
      if (isSilent(word) && !(isSame && isSilent(last))) silences.push({ from: at, to: at + ALIVE_MS });
      words.set(id, word);
    }
    this.lastWords = words;
    this.silences = silences;
    this.others = [...words].filter(([, { hasGone }]) => !hasGone).map(([id]) => id);
  }

  /** Adds this node's row, or else returns the latest with another secret. Nodes that start together take turns. */
  private enter(): Promise<Node | undefined> {
    const { db, now } = this.context;
    return db.$transaction(async (tx) => {
      await lockName(tx, 'roster');
      await tx.node.deleteMany({ where: { seenAt: { lt: new Date(now() - HOUR_MS) } } });
      const rows = await tx.node.findMany({ where: { seenAt: this.alive() }, orderBy: { seenAt: 'desc' } });
      this.others = rows.map(({ id }) => id);
      const rival = rows.find(({ fingerprint }) => fingerprint !== this.fingerprint);
      if (!rival) await tx.node.create({ data: this.row(now()) });
      return rival;
    });
  }

  private row(at: number): Node {
    return { id: this.id, fingerprint: this.fingerprint, seenAt: new Date(at) };
  }

  private alive(): { gt: Date } {
    return { gt: new Date(this.context.now() - ALIVE_MS) };
  }
}
