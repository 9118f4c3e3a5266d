import type { GameName } from '../../../games/registry';
import { HOUR_MS } from '../../../match/durations';
import { ok, refuse, type Refusal, type Result } from '../../../protocol/refusal';
import type { TicketChange } from '../../../protocol/requests';
import type { Ticket } from '../../../protocol/social';
import { onlineSince } from '../../people/presence/presence';
import type { Ticket as TicketRow } from '../../platform/db/generated/client';
import { loadPlayer } from '../../play/room-state/room-record';
import type { Needs } from '../feature';
import { Meetings, NOT_HELD } from './meetings';
import { choosePairs, readWaiters } from './waiters';

const ABORTS_AN_HOUR = 3;

type Reply = Promise<Result<{ ticket: Ticket | null }>>;

/** To a user who does not ask, a ticket that is held is one that still waits. */
function present({ game, roomId, pace, asks, holdUntil, agreed }: TicketRow, now: number): Ticket {
  return {
    game: game as GameName,
    roomId,
    ...(pace === 'slow' && { pace }),
    ...(asks && { ask: true }),
    ...(asks && holdUntil && { question: { leftMs: Math.max(0, holdUntil.getTime() - now), agreed } }),
  };
}

/** The queues that pair strangers of about one rating. */
export class QuickPlay {
  private readonly meetings: Meetings;

  constructor(private readonly needs: Needs<'db' | 'now' | 'push' | 'limits' | 'users' | 'rooms'>) {
    this.meetings = new Meetings(needs);
  }

  async read(userId: string): Reply {
    const row = await this.needs.db.ticket.findUnique({ where: { userId } });
    return ok({ ticket: row && present(row, this.needs.now()) });
  }

  /** Asking again for the same game keeps the place in the queue, and the reach that waiting has earned. */
  async join(userId: string, game: GameName, { pace = 'fast', ask = false }: TicketChange = {}): Reply {
    const { db, now } = this.needs;
    const pause = await this.pauseOf(userId);
    if (pause) return pause;

    const { elo } = await loadPlayer(db, userId, game);
    await db.ticket.deleteMany({
      where: { userId, OR: [{ game: { not: game } }, { roomId: { not: null } }] },
    });
    const data = { userId, game, elo, pace, asks: ask, since: new Date(now()) };
    const { count } = await db.ticket.createMany({ data, skipDuplicates: true });
    return count === 0 ? this.change(userId, { pace, ask }) : this.read(userId);
  }

  /** Too late to change it, it answers with the ticket and its room. */
  async change(userId: string, { pace, ask }: TicketChange): Reply {
    const { ticket } = this.needs.db;
    const waiting = { userId, roomId: null };
    // A ticket that starts to ask leaves its hold, so that its question gets the full time and not what is left of another's.
    if (ask !== undefined)
      await ticket.updateMany({
        where: { ...waiting, asks: !ask },
        data: { asks: ask, ...(ask && NOT_HELD) },
      });
    // Whoever it was held for wants the other pace.
    if (pace)
      await ticket.updateMany({ where: { ...waiting, pace: { not: pace } }, data: { pace, ...NOT_HELD } });
    return this.read(userId);
  }

  /** Says yes to the question. If the other is willing too, the answer has the room. */
  async accept(userId: string): Reply {
    const { db, now } = this.needs;
    const [asked] = await db.ticket.updateManyAndReturn({
      where: { userId, asks: true, holdUntil: { gt: new Date(now()) } },
      data: { agreed: true },
    });
    if (asked?.holdId) await this.meetings.settle(asked.holdId);
    const read = await this.read(userId);
    // A second yes finds the match started.
    return (asked ?? (read.ok && read.value.ticket?.roomId)) ? read : refuse('not-asked');
  }

  /** Too late to leave, it answers with the ticket and its room. */
  async leave(userId: string): Reply {
    await this.needs.db.ticket.deleteMany({ where: { userId, roomId: null } });
    return this.read(userId);
  }

  /** People are paired only with people, and bots with bots, so only the user's own kind counts. */
  async othersOnline(userId: string): Promise<Result<{ others: number }>> {
    const isBot = (await this.needs.users.get(userId)).kind === 'bot';
    const others = await this.needs.db.user.count({
      where: {
        id: { not: userId },
        kind: { in: isBot ? ['bot'] : ['guest', 'member'] },
        seenAt: { gt: onlineSince(this.needs) },
        bannedAt: null,
      },
    });
    return ok({ others });
  }

  /** Settles the questions that are open, and brings together each pair among the rest. */
  async pairWaiting(): Promise<void> {
    const waiters = await readWaiters(this.needs);
    for (const holdId of new Set(waiters.flatMap((waiter) => waiter.holdId ?? [])))
      await this.meetings.settle(holdId);
    for (const pair of await choosePairs(this.needs.db, waiters)) await this.meetings.arrange(pair);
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
}
