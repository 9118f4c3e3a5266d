import type { GameName } from '../../../games/registry';
import type { Pair } from '../../../games/seat';
import { SECOND_MS } from '../../../match/durations';
import { userChannel } from '../../../protocol/channels';
import { settingsSchema } from '../../../protocol/settings';
import { PACE_CLOCKS } from '../../../room/pace';
import { newId } from '../../platform/base/ids';
import type { Transaction } from '../../platform/db/db';
import type { Prisma, Ticket } from '../../platform/db/generated/client';
import { transact } from '../../platform/db/query';
import { loadPlayer } from '../../play/room-state/room-record';
import type { Needs } from '../feature';

const ANSWER_MS = 20 * SECOND_MS;

export const NOT_HELD = { holdId: null, holdUntil: null, agreed: false };

const WILLING = { OR: [{ asks: false }, { agreed: true }] };
const isWilling = ({ asks, agreed }: Ticket): boolean => !asks || agreed;

/**
 * Writes to both tickets if each is still as it was read, which decides every race, with their users or with another
 * node. The order prevents a deadlock. After false, the first may have been written.
 */
async function takeBoth(
  tx: Transaction,
  pair: Pair<Ticket>,
  data: Prisma.TicketUpdateManyMutationInput,
  condition: Prisma.TicketWhereInput = {},
): Promise<boolean> {
  for (const { userId, game, pace, holdId } of pair.toSorted((a, b) => (a.userId < b.userId ? -1 : 1))) {
    const where = { userId, game, pace, holdId, roomId: null, ...condition };
    if ((await tx.ticket.updateMany({ where, data })).count === 0) return false;
  }
  return true;
}

/** Takes two tickets that suit each other to their match. If either user wants to be asked, both are held until then. */
export class Meetings {
  constructor(private readonly needs: Needs<'db' | 'now' | 'push' | 'rooms'>) {}

  async arrange(pair: Pair<Ticket>): Promise<void> {
    await (pair.every(isWilling) ? this.seat(pair) : this.hold(pair));
  }

  /** Starts the match once both are willing. Whoever lets the time pass loses their ticket, and the other waits on. */
  async settle(holdId: string): Promise<void> {
    const { db, now } = this.needs;
    const where = { holdId, roomId: null };
    const held = await db.ticket.findMany({ where });
    const [first, second] = held;
    if (first && second) {
      if (held.every(isWilling)) return this.seat([first, second]);
      if (now() < (first.holdUntil?.getTime() ?? 0)) return;
    }
    // One row to a statement, which cannot deadlock with `takeBoth`.
    for (const { userId } of held) {
      if (second) await db.ticket.deleteMany({ where: { ...where, userId, NOT: WILLING } });
      await db.ticket.updateMany({ where: { ...where, userId }, data: NOT_HELD });
    }
    this.tell(held);
  }

  private async hold(pair: Pair<Ticket>): Promise<void> {
    const { db, now } = this.needs;
    const holdId = newId();
    const isHeld = await transact(db, async (tx) => {
      if (await takeBoth(tx, pair, { holdId, holdUntil: new Date(now() + ANSWER_MS) })) return true;
      await tx.ticket.updateMany({ where: { holdId }, data: NOT_HELD });
      return false;
    });
    if (isHeld) this.tell(pair);
  }

  private async seat(pair: Pair<Ticket>): Promise<void> {
    const { db, rooms } = this.needs;
    const [first, second] = pair;
    const game = first.game as GameName;
    const roomId = newId();
    const settings = settingsSchema.parse({ game, clock: { ...PACE_CLOCKS[first.pace], onTimeout: 'lose' } });
    const seating = {
      owner: await loadPlayer(db, first.userId, game),
      visitor: await loadPlayer(db, second.userId, game),
    };
    const take = (tx: Transaction): Promise<boolean> => takeBoth(tx, pair, { roomId, ...NOT_HELD }, WILLING);
    if (await rooms.openAndStart(roomId, settings, seating, take)) this.tell(pair);
  }

  private tell(tickets: readonly Ticket[]): void {
    for (const { userId, asks } of tickets) if (asks) this.needs.push(userChannel(userId), 'ticket', {});
  }
}
