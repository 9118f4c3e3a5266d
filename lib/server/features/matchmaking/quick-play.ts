import { GAME_NAMES, type GameName } from '../../../games/registry';
import { HOUR_MS } from '../../../match/durations';
import { ok, refuse, type Refusal, type Result } from '../../../protocol/refusal';
import { settingsSchema } from '../../../protocol/settings';
import type { Ticket } from '../../../protocol/social';
import { pairUp } from '../../../room/pairing';
import { onlineSince } from '../../people/presence/presence';
import { newId } from '../../platform/base/ids';
import { loadPlayer } from '../../play/room-state/room-record';
import type { Needs } from '../feature';

const CLOCK = { initialSeconds: 300, incrementSeconds: 3, onTimeout: 'lose' };
const ABORTS_AN_HOUR = 3;

type Reply = Promise<Result<{ ticket: Ticket | null }>>;

/** The queues that pair strangers of about one rating. */
export class QuickPlay {
  constructor(private readonly needs: Needs<'db' | 'now' | 'limits' | 'rooms'>) {}

  async read(userId: string): Reply {
    const row = await this.needs.db.ticket.findUnique({ where: { userId } });
    return ok({ ticket: row && { game: row.game as GameName, roomId: row.roomId } });
  }

  /** Asking again for the same game keeps the place in the queue, and the reach that waiting has earned. */
  async join(userId: string, game: GameName): Reply {
    const { db, now } = this.needs;
    const pause = await this.pauseOf(userId);
    if (pause) return pause;

    const { elo } = await loadPlayer(db, userId, game);
    await db.ticket.deleteMany({
      where: { userId, OR: [{ game: { not: game } }, { roomId: { not: null } }] },
    });
    await db.ticket.createMany({ data: { userId, game, elo, since: new Date(now()) }, skipDuplicates: true });
    return this.read(userId);
  }

  /** Too late to leave, it answers with the ticket and its room. */
  async leave(userId: string): Reply {
    await this.needs.db.ticket.deleteMany({ where: { userId, roomId: null } });
    return this.read(userId);
  }

  /** Drops the tickets of those who have gone, and starts a match for each pair among the rest. */
  async pairWaiting(): Promise<void> {
    const { db, now } = this.needs;
    const tickets = await db.ticket.findMany({
      where: { roomId: null },
      include: {
        user: {
          select: {
            kind: true,
            seenAt: true,
            blocks: { where: { kind: 'block' }, select: { otherId: true } },
          },
        },
      },
    });
    const cutoff = onlineSince(this.needs);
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
    const shuns = (a: Waiter, b: Waiter): boolean =>
      a.user.blocks.some(({ otherId }) => otherId === b.userId);
    for (const game of GAME_NAMES) {
      // People and bots wait in queues of their own.
      const pairs = [false, true].flatMap((isBot) =>
        pairUp(
          waiters.filter((waiter) => waiter.game === game && (waiter.user.kind === 'bot') === isBot),
          (a, b) => !shuns(a, b) && !shuns(b, a),
        ),
      );
      for (const [a, b] of pairs) await this.seat(game, [a.userId, b.userId]);
    }
  }

  private async pauseOf(userId: string): Promise<Refusal | null> {
    const { db, limits, now } = this.needs;
    const third = await db.match.findFirst({
      where: { abortedById: userId, endedAt: { gt: new Date(now() - HOUR_MS) } },
      orderBy: { endedAt: 'desc' },
      skip: ABORTS_AN_HOUR - 1,
    });
    if (!limits.enabled || !third?.endedAt) return null;
    const seconds = Math.ceil((third.endedAt.getTime() + HOUR_MS - now()) / 1000);
    return {
      ...refuse('quick-play-paused', { minutes: Math.ceil(seconds / 60) }),
      retryAfterSeconds: seconds,
    };
  }

  private async seat(game: GameName, ids: [string, string]): Promise<void> {
    const { db, rooms } = this.needs;
    const roomId = newId();
    const seating = {
      owner: await loadPlayer(db, ids[0], game),
      visitor: await loadPlayer(db, ids[1], game),
    };
    await rooms.openAndStart(roomId, settingsSchema.parse({ game, clock: CLOCK }), seating, async (tx) => {
      // Taking both tickets decides every race, with a cancellation or with another node. The order prevents a deadlock.
      for (const userId of ids.toSorted()) {
        if (
          (await tx.ticket.updateMany({ where: { userId, game, roomId: null }, data: { roomId } })).count ===
          0
        )
          return false;
      }
      return true;
    });
  }
}
