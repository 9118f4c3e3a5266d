import { MAX_OPEN_ROOMS } from '../../../protocol/limits';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Room } from '../../../protocol/resources';
import type { Settings } from '../../../protocol/settings';
import { originOf } from '../../../room/origin';
import type { Platform } from '../../platform/platform';
import type { Rooms } from './rooms';

/** Makes a room, unless its owner has too many that wait for an opponent. Rooms with two players are never counted. */
export async function createWithinQuota(
  { db, limits, rooms }: Pick<Platform, 'db' | 'limits'> & { rooms: Rooms },
  ownerId: string,
  settings: Settings,
): Promise<Result<{ room: Room }>> {
  const isCounted = limits.enabled && originOf(settings).kind === 'people';
  if (isCounted && (await db.room.count({ where: { ownerId, status: 'open' } })) >= MAX_OPEN_ROOMS) {
    return refuse('too-many-rooms', { most: MAX_OPEN_ROOMS });
  }
  return ok({ room: await rooms.create(ownerId, settings) });
}
