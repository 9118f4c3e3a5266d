import { GAME_NAMES, type GameName } from '../../../games/registry';
import { HOUR_MS } from '../../../match/durations';
import { ok, refuse, type Refusal, type Result } from '../../../protocol/refusal';
import { settingsSchema } from '../../../protocol/settings';
import type { Ticket } from '../../../protocol/social';
import { pairUp } from '../../../room/pairing';
import { newId } from '../../platform/base/ids';
import { onlineSince } from '../../people/presence/presence';
import { loadPlayer } from '../../play/room-state/room-record';
import type { Runtime } from '../../node/wiring/runtime';

const CLOCK = { initialSeconds: 300, incrementSeconds: 3, onTimeout: 'lose' };
const ABORTS_AN_HOUR = 3;

type Reply = Promise<Result<{ ticket: Ticket | null }>>;

export async function readTicket({ db }: Runtime, userId: string): Reply {
  const row = await db.ticket.findUnique({ where: { userId } });
  return ok({ ticket: row && { game: row.game as GameName, roomId: row.roomId } });
}

async function pauseOf({ db, limits, now }: Runtime, userId: string): Promise<Refusal | null> {
  const third = await db.match.findFirst({
    where: { abortedById: userId, endedAt: { gt: new Date(now() - HOUR_MS) } },
    orderBy: { endedAt: 'desc' },
    skip: ABORTS_AN_HOUR - 1,
  });
  if (!limits.enabled || !third?.endedAt) return null;
  const seconds = Math.ceil((third.endedAt.getTime() + HOUR_MS - now()) / 1000);
  return { ...refuse('quick-play-paused', { minutes: Math.ceil(seconds / 60) }), retryAfterSeconds: seconds };
}

/** Asking again for the same game keeps the place in the queue, and the reach that waiting has earned. */
export async function joinQueue(runtime: Runtime, userId: string, game: GameName): Reply {
  const { db, now } = runtime;
  const pause = await pauseOf(runtime, userId);
  if (pause) return pause;

  const { elo } = await loadPlayer(db, userId, game);
  await db.ticket.deleteMany({ where: { userId, OR: [{ game: { not: game } }, { roomId: { not: null } }] } });
  await db.ticket.createMany({ data: { userId, game, elo, since: new Date(now()) }, skipDuplicates: true });
  return readTicket(runtime, userId);
}

/** Too late to leave, it answers with the ticket and its room. */
export async function leaveQueue(runtime: Runtime, userId: string): Reply {
  await runtime.db.ticket.deleteMany({ where: { userId, roomId: null } });
  return readTicket(runtime, userId);
}

async function seat({ db, rooms }: Runtime, game: GameName, ids: [string, string]): Promise<void> {
  const roomId = newId();
  const seating = { owner: await loadPlayer(db, ids[0], game), visitor: await loadPlayer(db, ids[1], game) };
  await rooms.openAndStart(roomId, settingsSchema.parse({ game, clock: CLOCK }), seating, async (tx) => {
    // Taking both tickets decides every race, with a cancellation or with another node. The order prevents a deadlock.
    for (const userId of ids.toSorted()) {
      if (
        (await tx.ticket.updateMany({ where: { userId, game, roomId: null }, data: { roomId } })).count === 0
      )
        return false;
    }
    return true;
  });
}

/** Drops the tickets of those who have gone, and starts a match for each pair among the rest. */
export async function pairWaiting(runtime: Runtime): Promise<void> {
  const { db, now } = runtime;
  const tickets = await db.ticket.findMany({
    where: { roomId: null },
    include: {
      user: {
        select: { kind: true, seenAt: true, blocks: { where: { kind: 'block' }, select: { otherId: true } } },
      },
    },
  });
  const cutoff = onlineSince(runtime);
  const gone = new Set(
    tickets.filter(({ since, user }) => since < cutoff && (user.seenAt ?? since) < cutoff),
  );
  if (gone.size > 0) {
    await db.ticket.deleteMany({
      where: { roomId: null, since: { lt: cutoff }, userId: { in: [...gone].map(({ userId }) => userId) } },
    });
  }

  const waiters = tickets
    .filter((ticket) => !gone.has(ticket))
    .map((ticket) => ({ ...ticket, waitedMs: now() - ticket.since.getTime() }));
  type Waiter = (typeof waiters)[number];
  const shuns = (a: Waiter, b: Waiter): boolean => a.user.blocks.some(({ otherId }) => otherId === b.userId);
  for (const game of GAME_NAMES) {
    // People and bots wait in queues of their own.
    const pairs = [false, true].flatMap((isBot) =>
      pairUp(
        waiters.filter((waiter) => waiter.game === game && (waiter.user.kind === 'bot') === isBot),
        (a, b) => !shuns(a, b) && !shuns(b, a),
      ),
    );
    for (const [a, b] of pairs) await seat(runtime, game, [a.userId, b.userId]);
  }
}
