import { LOBBY_CHANNEL, roomChannel } from '../../../protocol/channels';
import type { Platform } from '../../platform/platform';
import type { Push } from '../../platform/push/hub';
import { presentRoom, type RoomRecord } from './room-record';
import { findRoom } from './stored-rooms';
import { seatedIn } from './seated';

export const MOST_LOBBY_PUSHES = 20;

/** For work on many rooms. Its `push` tells the lobby of the first few, and one event at the end stands for the rest. */
export async function inBulk(push: Push, work: (push: Push) => Promise<void>): Promise<void> {
  let count = 0;
  try {
    await work((channel, event, data) => {
      if (channel !== LOBBY_CHANNEL || ++count <= MOST_LOBBY_PUSHES) push(channel, event, data);
    });
  } finally {
    if (count > MOST_LOBBY_PUSHES) push(LOBBY_CHANNEL, 'rooms-changed', {});
  }
}

/** Nothing public reveals an unlisted room's id. */
function channelsOf({ id, settings }: RoomRecord): string[] {
  return settings.visibility === 'public' ? [roomChannel(id), LOBBY_CHANNEL] : [roomChannel(id)];
}

export function announceRoom(push: Push, record: RoomRecord): void {
  const room = presentRoom(record);
  for (const channel of channelsOf(record)) push(channel, 'room', { room });
}

export function announceClosed(push: Push, record: RoomRecord): void {
  for (const channel of channelsOf(record)) push(channel, 'room-closed', { roomId: record.id });
}

/** For a change that was made elsewhere and is committed. A failed push never fails that change. */
export async function announceStoredRoom(
  { db, push, log }: Pick<Platform, 'db' | 'push' | 'log'>,
  id: string,
): Promise<void> {
  try {
    const room = await findRoom(db, id);
    if (room.ok) announceRoom(push, room.value);
  } catch (error) {
    log.warn({ err: error }, 'a change to a room was not pushed');
  }
}

/** Raises the `rev` of each room in which a user sits, so that its followers take the user's new name. */
export async function reviseRoomsOf(
  context: Pick<Platform, 'db' | 'push' | 'log' | 'now'>,
  userId: string,
): Promise<void> {
  const data = { rev: { increment: 1 }, updatedAt: new Date(context.now()) };
  const rooms = await context.db.room.updateManyAndReturn({
    where: seatedIn(userId),
    data,
    select: { id: true },
  });
  await inBulk(context.push, async (push) => {
    for (const { id } of rooms) await announceStoredRoom({ ...context, push }, id);
  });
}
