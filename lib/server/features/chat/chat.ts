import { userChannel } from '../../../protocol/channels';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { User } from '../../../protocol/resources';
import type { ChatMessage } from '../../../protocol/social';
import type { Context } from '../../platform/platform';
import { playerIds, type RoomRecord } from '../../play/room-state/room-record';
import { findRoom } from '../../play/room-state/stored-rooms';
import { USER_FIELDS } from '../../people/users/users';

const SHOWN = 50;
const WITH_USER = { user: { select: USER_FIELDS } } as const;

function present({
  id,
  user,
  text,
  duringId,
}: {
  id: number;
  user: User;
  text: string;
  duringId: string | null;
}): ChatMessage {
  return { id, from: user, text, aside: duringId !== null };
}

/** Chat is for those in the room, so that a player cannot read the audience's by asking as nobody. */
async function admit({ db }: Context, roomId: string, userId: string): Promise<Result<RoomRecord>> {
  const room = await findRoom(db, roomId);
  if (!room.ok || playerIds(room.value).includes(userId)) return room;
  if (room.value.removedIds.includes(userId)) return refuse('not-welcome');
  return (await db.watcher.findUnique({ where: { roomId_userId: { roomId, userId } } }))
    ? room
    : refuse('not-in-room');
}

/** The match whose audience this user may not hear: the one that they are playing. */
function hiddenFrom(room: RoomRecord, userId: string): string | undefined {
  return room.playing && playerIds(room).includes(userId) ? (room.matchId ?? undefined) : undefined;
}

export async function readChat(
  context: Context,
  roomId: string,
  userId: string,
): Promise<Result<{ messages: ChatMessage[] }>> {
  const room = await admit(context, roomId, userId);
  if (!room.ok) return room;

  const hidden = hiddenFrom(room.value, userId);
  const rows = await context.db.chatMessage.findMany({
    where: {
      roomId,
      user: { blockedBy: { none: { userId } } },
      ...(hidden && { OR: [{ duringId: null }, { duringId: { not: hidden } }] }),
    },
    include: WITH_USER,
    orderBy: { id: 'desc' },
    take: SHOWN,
  });
  // The room is read again after the messages, because a match may have started in between.
  const now = await findRoom(context.db, roomId);
  if (!now.ok) return now;
  const hiddenId = hiddenFrom(now.value, userId);
  return ok({
    messages: rows
      .filter(({ duringId }) => duringId !== hiddenId)
      .reverse()
      .map(present),
  });
}

/** A message goes to each reader's private channel, and never to the room's, which anyone can hear. */
export async function say(
  context: Context,
  roomId: string,
  userId: string,
  text: string,
): Promise<Result<{ message: ChatMessage }>> {
  const { db, now, push } = context;
  const room = await admit(context, roomId, userId);
  if (!room.ok) return room;
  const players = playerIds(room.value);
  const duringId = room.value.playing && !players.includes(userId) ? room.value.matchId : null;

  const row = await db.chatMessage.create({
    data: { roomId, userId, text, duringId, createdAt: new Date(now()) },
    include: WITH_USER,
  });
  const [watchers, blocks] = await Promise.all([
    db.watcher.findMany({ where: { roomId }, select: { userId: true } }),
    db.block.findMany({ where: { otherId: userId }, select: { userId: true } }),
  ]);
  const readers = new Set([...players, ...watchers.map((watcher) => watcher.userId)]);
  const deaf = [
    ...blocks.map((block) => block.userId),
    ...room.value.removedIds,
    ...(duringId === null ? [] : players),
  ];
  for (const id of deaf) readers.delete(id);

  const message = present(row);
  for (const id of readers) push(userChannel(id), 'chat', { roomId, message });
  return ok({ message });
}
