import type { Pair } from '../../../games/seat';
import { pairUp } from '../../../room/pairing';
import { hasRunningClock } from '../../../room/running-clock';
import { onlineSince } from '../../people/presence/presence';
import type { Db } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { storedSettings } from '../../platform/db/stored-settings';
import type { Needs } from '../feature';

const WITH_USER = {
  user: {
    select: { kind: true, seenAt: true, blocks: { where: { kind: 'block' }, select: { otherId: true } } },
  },
} as const;

type Waiter = Prisma.TicketGetPayload<{ include: typeof WITH_USER }> & { waitedMs: number };

/** Everyone in the queue. It drops the tickets of those who have gone. */
export async function readWaiters(needs: Needs<'db' | 'now'>): Promise<Waiter[]> {
  const { db, now } = needs;
  const tickets = await db.ticket.findMany({ where: { roomId: null }, include: WITH_USER });
  const cutoff = onlineSince(needs);
  const gone = new Set(
    tickets.filter(({ since, user }) => since < cutoff && (user.seenAt ?? since) < cutoff),
  );
  if (gone.size > 0) {
    await db.ticket.deleteMany({
      where: { roomId: null, since: { lt: cutoff }, userId: { in: [...gone].map(({ userId }) => userId) } },
    });
  }
  return tickets
    .filter((ticket) => !gone.has(ticket))
    .map((ticket) => ({ ...ticket, waitedMs: now() - ticket.since.getTime() }));
}

/** Nobody is asked while a clock of theirs is running. They keep their place. */
async function withoutBusy(db: Db, waiters: Waiter[]): Promise<Waiter[]> {
  const asking = { in: waiters.filter(({ asks }) => asks).map(({ userId }) => userId) };
  if (asking.in.length === 0) return waiters;
  const rooms = await db.room.findMany({
    where: { status: 'playing', OR: [{ ownerId: asking }, { visitorId: asking }] },
    select: { status: true, settings: true, ownerId: true, visitorId: true },
  });
  const busy = new Set(
    rooms
      .filter(({ status, settings }) => hasRunningClock({ status, clock: storedSettings(settings).clock }))
      .flatMap(({ ownerId, visitorId }) => [ownerId, visitorId]),
  );
  return waiters.filter(({ asks, userId }) => !asks || !busy.has(userId));
}

function shuns(a: Waiter, b: Waiter): boolean {
  return a.user.blocks.some(({ otherId }) => otherId === b.userId);
}

/** Each game and pace has a queue for people, and one for bots. */
function pairWithinQueues(waiters: readonly Waiter[]): Pair<Waiter>[] {
  const queueOf = ({ game, pace, user }: Waiter): string => `${game} ${pace} ${String(user.kind === 'bot')}`;
  return [...new Set(waiters.map(queueOf))].flatMap((queue) =>
    pairUp(
      waiters.filter((waiter) => queueOf(waiter) === queue),
      (a, b) => !shuns(a, b) && !shuns(b, a),
    ),
  );
}

/** Those who can start at once meet each other first, even out of a hold, so that no question delays them. */
export async function choosePairs(db: Db, waiters: readonly Waiter[]): Promise<Pair<Waiter>[]> {
  const direct = pairWithinQueues(waiters.filter(({ asks }) => !asks));
  const taken = new Set(direct.flat());
  const rest = waiters.filter((waiter) => waiter.holdId === null && !taken.has(waiter));
  return rest.length < 2 ? direct : [...direct, ...pairWithinQueues(await withoutBusy(db, rest))];
}
