import { DAY_MS, MINUTE_MS } from '../../../match/durations';
import { LOBBY_CHANNEL } from '../../../protocol/channels';
import { COMPUTER_ID } from '../../people/users/computer';
import type { Context } from '../../platform/platform';
import type { Prisma } from '../../platform/db/generated/client';
import { onlineSince } from '../../people/presence/presence';
import { announceStoredRoom } from '../room-state/announce';

const DORMANT_MS = 2 * MINUTE_MS;
const DELETED_MS = 7 * DAY_MS;
const NEWS_MS = 30 * DAY_MS;

/** A classic player is never seen at all, so their rooms never match. */
function desertedSince(time: number): Prisma.RoomWhereInput {
  const seenAt = { lt: new Date(time) };
  return {
    // Presence is written a few seconds late, so a room may be newer than its owner's return.
    updatedAt: seenAt,
    owner: { seenAt },
    OR: [{ visitorId: null }, { visitorId: COMPUTER_ID }, { visitor: { seenAt } }],
  };
}

/** Takes the rooms that all their players have left out of the lobby, and brings one back when a player returns. */
export async function tendLobby(context: Context): Promise<void> {
  const { db, now, push } = context;
  const select = { id: true };
  const where = { listed: true, ...desertedSince(now() - DORMANT_MS) };
  for (const { id } of await db.room.updateManyAndReturn({
    where,
    data: { listed: false, dormant: true },
    select,
  })) {
    push(LOBBY_CHANNEL, 'room-closed', { roomId: id });
  }

  const online = { seenAt: { gt: onlineSince(context) } };
  for (const back of [{ owner: online }, { visitor: online }]) {
    const woken = await db.room.updateManyAndReturn({
      where: { dormant: true, ...back },
      data: { listed: true, dormant: false },
      select,
    });
    for (const { id } of woken) await announceStoredRoom(context, id);
  }
}

/** Deletes what nobody will come back for. A room's finished matches stay. */
export async function clearStale({ db, now }: Context): Promise<void> {
  const ago = (ms: number): { lt: Date } => ({ lt: new Date(now() - ms) });
  await db.room.deleteMany({ where: { status: { not: 'playing' }, ...desertedSince(now() - DELETED_MS) } });
  await db.watcher.deleteMany({ where: { seenAt: ago(DAY_MS) } });
  await db.ticket.deleteMany({ where: { since: ago(DAY_MS) } });
  await db.chatMessage.deleteMany({ where: { createdAt: ago(NEWS_MS) } });
  await db.notification.deleteMany({ where: { createdAt: ago(NEWS_MS) } });
}
