import type { NotificationFacts } from '../../../protocol/social';
import { pushNotifications, storeNotifications, type Notice } from '../../people/inbox/notices';
import type { Visit } from '../../play/rooms/rooms';
import type { Needs } from '../feature';

/** An owner who gets ready sooner is never told of a visitor, so a brisk start costs no writes. */
const QUIET_MS = 2000;

type SeatFacts = Extract<NotificationFacts, { kind: 'seated' | 'removed' }>;

/** Tells an owner that someone has sat down and is waiting, and a visitor that the owner has removed them. */
export class SeatNews {
  private readonly arrivals = new Map<string, Visit & { at: number }>();
  private readonly removals: Visit[] = [];

  constructor(private readonly needs: Needs<'db' | 'now' | 'push' | 'rooms'>) {
    needs.rooms.visitors
      .on('seated', (visit) => this.arrivals.set(visit.room.id, { ...visit, at: needs.now() }))
      .on('removed', (visit) => this.removals.push(visit));
  }

  async flush(): Promise<void> {
    const { db, now, push } = this.needs;
    const due = [...this.arrivals.values()].filter(({ at }) => at <= now() - QUIET_MS);
    for (const { room } of due) this.arrivals.delete(room.id);
    const notices = [
      ...(await this.stillWaiting(due)).flatMap((visit) =>
        this.noticeOf('seated', visit, visit.room.ownerId),
      ),
      ...this.removals.splice(0).flatMap((visit) => this.noticeOf('removed', visit, visit.userId)),
    ];
    pushNotifications(push, await storeNotifications(db, notices));
  }

  private async stillWaiting(visits: readonly Visit[]): Promise<Visit[]> {
    if (visits.length === 0) return [];
    const rows = await this.needs.db.room.findMany({
      where: { id: { in: visits.map(({ room }) => room.id) }, status: 'full', ownerReady: false },
      select: { id: true, visitorId: true, matchId: true },
    });
    const stored = new Map(rows.map((row) => [row.id, row]));
    return visits.filter(({ room, userId }) => {
      const row = stored.get(room.id);
      return row?.visitorId === userId && row.matchId === room.matchId;
    });
  }

  /** Its opponent is whoever else sits in the room. */
  private noticeOf(kind: SeatFacts['kind'], { room }: Visit, userId: string): Notice[] {
    const { game, id: roomId, rev, players } = room;
    return players
      .filter(({ id }) => id !== userId)
      .map(({ id, name, kind: userKind }) => ({
        userId,
        at: this.needs.now(),
        facts: { kind, game, roomId, rev, opponent: { id, name, kind: userKind } },
      }));
  }
}
