import { pick } from '../../../games/random';
import type { GameName } from '../../../games/registry';
import { PAGE_SIZE } from '../../../protocol/limits';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Room } from '../../../protocol/resources';
import type { Runtime } from '../../node/wiring/runtime';

/** Takes the free seat in one of the newest open rooms: a bot's for a bot, and else a person's.
 * If someone else gets there first, it tries another. */
export async function joinRandomRoom(
  { db, random, rooms, users }: Runtime,
  userId: string,
  game?: GameName,
): Promise<Result<{ room: Room }>> {
  const isBot = (await users.get(userId)).kind === 'bot';
  let open = await db.room.findMany({
    where: {
      listed: true,
      status: 'open',
      ownerId: { not: userId },
      owner: { kind: isBot ? 'bot' : { not: 'bot' }, blockedBy: { none: { userId, kind: 'block' } } },
      settings: game && { path: ['game'], equals: game },
    },
    select: { id: true },
    orderBy: { updatedAt: 'desc' },
    take: PAGE_SIZE,
  });
  while (open.length > 0) {
    const chosen = pick(open, random);
    const joined = await rooms.join(chosen.id, userId);
    if (joined.ok) return ok({ room: joined.value.current });
    open = open.filter((room) => room !== chosen);
  }
  return refuse('no-open-room');
}
