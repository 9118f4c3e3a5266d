import { DAY_MS, MINUTE_MS } from '../../../match/durations';
import { LOBBY_CHANNEL } from '../../../protocol/channels';
import { onlineSince } from '../../people/presence/presence';
import { COMPUTER_ID } from '../../people/users/computer';
import type { Prisma } from '../../platform/db/generated/client';
import { announceStoredRoom, inBulk, MOST_LOBBY_PUSHES } from '../../play/room-state/announce';
import type { Needs } from '../feature';

const DORMANT_MS = 2 * MINUTE_MS;
const DELETED_MS = 7 * DAY_MS;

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
export function tendLobby(context: Needs<'db' | 'log' | 'now' | 'push'>): Promise<void> {
  return inBulk(context.push, (push) => relist({ ...context, push }));
}

async function relist(context: Needs<'db' | 'log' | 'now' | 'push'>): Promise<void> {
  const { db, now, push } = context;
  const select = { id: true };
  const where = { listed: true, ...desertedSince(now() - DORMANT_MS) };
  for (const { id } of await db.room.updateManyAndReturn({
    where,
    data: { listed: false, dormant: true, updatedAt: new Date(now()) },
    select,
  })) {
    push(LOBBY_CHANNEL, 'room-closed', { roomId: id });
  }

  const online = { seenAt: { gt: onlineSince(context) } };
  for (const back of [{ owner: online }, { visitor: online }]) {
    const woken = await db.room.updateManyAndReturn({
      where: { dormant: true, ...back },
      data: { listed: true, dormant: false, updatedAt: new Date(now()) },
      select,
    });
    // Only the lobby has anything to learn, so rooms past the one that makes it fetch them all are not read.
    for (const { id } of woken.slice(0, MOST_LOBBY_PUSHES + 1)) await announceStoredRoom(context, id);
  }
}

/** Deletes the rooms that nobody will come back for. A room's finished matches stay. */
export async function clearDeserted({ db, now }: Needs<'db' | 'now'>): Promise<void> {
  await db.room.deleteMany({ where: { status: { not: 'playing' }, ...desertedSince(now() - DELETED_MS) } });
  await db.watcher.deleteMany({ where: { seenAt: { lt: new Date(now() - DAY_MS) } } });
}
