import { ECDH } from 'node:crypto';
import { generateRequestDetails } from 'web-push';
import { DAY_MS, SECOND_MS } from '../../../match/durations';
import type { PushState, PushSubscription } from '../../../protocol/accounts';
import type { PushPayload } from '../../../protocol/notifications';
import { refuseField } from '../../../protocol/parse';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import { DELIVERY_MS, lease, retryAt } from '../base/outbox';
import type { Basics, Transaction } from '../db/db';
import type { Prisma } from '../db/generated/client';
import { every, type Duties } from '../duties/duties';
import { isKnownService, type Post, type Receipt } from './services';
import type { Vapid } from './vapid';

const BATCH = 100;
/** By then the next reminder is due. */
const LIFETIME_MS = DAY_MS;
/** The browser has unsubscribed. A 401 or 403 blames this server, perhaps only its clock, and must cost nobody theirs. */
const GONE = [404, 410];

type Message = Prisma.PushMessageGetPayload<{ include: { to: true } }>;

/** When a busy service asks to be tried again (RFC 8030, section 8.4), or 0. */
function askedFor(retryAfter: string, now: number): number {
  const at = /^\d+$/.test(retryAfter) ? now + Number(retryAfter) * SECOND_MS : Date.parse(retryAfter);
  return Math.min(at || 0, now + LIFETIME_MS);
}

function isPublicKey(key: string): boolean {
  try {
    ECDH.convertKey(Buffer.from(key, 'base64url'), 'prime256v1');
    return true;
  } catch {
    return false;
  }
}

/** Notifications to browsers that are closed. Like mail, they wait in an outbox, so none is lost or waited for. */
export class WebPush implements Duties {
  /** Leases keep runs apart, and `post` has a time limit. So they overlap, and a service that hangs delays no other. */
  readonly jobs = [{ ...every(DELIVERY_MS, 'web push delivery', () => this.deliver()), mayOverlap: true }];

  constructor(
    private readonly context: Basics,
    private readonly post: Post,
    private readonly vapid: Vapid,
  ) {}

  async state(sessionId: string): Promise<Result<PushState>> {
    const count = await this.context.db.pushSubscription.count({ where: { sessionId } });
    return ok({ publicKey: this.vapid.publicKey, subscribed: count === 1 });
  }

  async subscribe(sessionId: string, { endpoint, keys }: PushSubscription): Promise<Result<PushState>> {
    if (!isKnownService(endpoint)) return refuse('unknown-push-service');
    if (!isPublicKey(keys.p256dh)) return refuseField(['keys', 'p256dh'], 'pushKey');
    const data = { sessionId, endpoint: new URL(endpoint).href, ...keys };
    await this.context.db.$transaction(async (tx) => {
      await tx.pushSubscription.deleteMany({ where: { OR: [{ sessionId }, { endpoint: data.endpoint }] } });
      await tx.pushSubscription.createMany({ data, skipDuplicates: true });
    });
    return this.state(sessionId);
  }

  async unsubscribe(sessionId: string): Promise<Result<unknown>> {
    return ok(await this.context.db.pushSubscription.deleteMany({ where: { sessionId } }));
  }

  /** Queues a message for each of a user's browsers, in place of any older one on its topic. */
  async enqueue(tx: Transaction, userId: string, payload: PushPayload): Promise<void> {
    const { topic } = payload;
    const now = new Date(this.context.now());
    const browsers = await tx.pushSubscription.findMany({ where: { session: { userId } } });
    for (const { sessionId } of browsers) {
      await tx.pushMessage.deleteMany({ where: { sessionId, topic } });
      await tx.pushMessage.createMany({
        data: { sessionId, topic, payload: JSON.stringify(payload), createdAt: now, dueAt: now },
      });
    }
  }

  /** Sends what is due, all at once. */
  async deliver(): Promise<void> {
    const { db, now } = this.context;
    const due = await db.pushMessage.findMany({
      where: { dueAt: { lte: new Date(now()) } },
      include: { to: true },
      orderBy: { dueAt: 'asc' },
      take: BATCH,
    });
    await Promise.all(due.map((message) => this.attempt(message)));
  }

  private async attempt(message: Message): Promise<void> {
    const { db, log, now } = this.context;
    const { id, dueAt, attempts, createdAt, to } = message;
    if ((await db.pushMessage.updateMany({ where: { id, dueAt }, data: lease(now()) })).count === 0) return;

    const receipt = await this.send(message).catch(() => null);
    const status = receipt?.status ?? null;
    const isPassing = status === null || status === 429 || status >= 500;
    if (status !== null && GONE.includes(status)) {
      await db.pushSubscription.deleteMany({ where: { endpoint: to.endpoint } });
    } else if (isPassing && now() - createdAt.getTime() < LIFETIME_MS) {
      const again = Math.max(retryAt(now(), attempts).getTime(), askedFor(receipt?.retryAfter ?? '', now()));
      await db.pushMessage.updateMany({ where: { id }, data: { dueAt: new Date(again) } });
    } else {
      if (status === null || status >= 300) log.warn({ status }, 'a web push was not delivered');
      await db.pushMessage.deleteMany({ where: { id } });
    }
  }

  private async send({ to: { endpoint, p256dh, auth }, payload, topic }: Message): Promise<Receipt> {
    const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, payload, {
      vapidDetails: this.vapid,
      TTL: LIFETIME_MS / SECOND_MS,
      topic,
      // A phone that is saving power holds back anything less, and a clock may be running.
      urgency: 'high',
    });
    return this.post(endpoint, headers, body);
  }
}
