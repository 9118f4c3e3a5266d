import { DAY_MS, HOUR_MS } from '../../../match/durations';
import { userChannel } from '../../../protocol/channels';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { ChatMessage, ChatPage } from '../../../protocol/social';
import { USER_FIELDS } from '../../people/users/users';
import { allPages, EXPORTED_AT_ONCE } from '../../platform/db/cursor';
import type { Prisma } from '../../platform/db/generated/client';
import { every, type UserData } from '../../platform/duties/duties';
import { playerIds, type RoomRecord } from '../../play/room-state/room-record';
import { findRoom } from '../../play/room-state/stored-rooms';
import type { Feature, Needs } from '../feature';
import type { ChatQuery } from '../../../protocol/requests';

const SHOWN = 50;
const KEPT_MS = 30 * DAY_MS;
const WITH_USER = { user: { select: USER_FIELDS } } as const;

function present({
  id,
  user,
  text,
  duringId,
}: Prisma.ChatMessageGetPayload<{ include: typeof WITH_USER }>): ChatMessage {
  return { id, from: user, text, aside: duringId !== null };
}

/** The match whose audience this user may not hear: the one that they are playing. */
function hiddenFrom(room: RoomRecord, userId: string): string | undefined {
  return room.playing && playerIds(room).includes(userId) ? (room.matchId ?? undefined) : undefined;
}

export class Chat implements Feature {
  readonly jobs = [every(HOUR_MS, 'clearing old chat', () => this.clearOld())];
  readonly userData: UserData = {
    ChatMessage: {
      erase: (tx, userId) => tx.chatMessage.deleteMany({ where: { userId } }),
      export: (userId) => ({ chat: allPages((cursor) => this.saidAfter(userId, Number(cursor ?? 0))) }),
    },
  };

  constructor(private readonly needs: Needs<'db' | 'now' | 'push'>) {}

  async read(roomId: string, userId: string, { before, aside }: ChatQuery = {}): Promise<Result<ChatPage>> {
    const room = await this.admit(roomId, userId);
    if (!room.ok) return room;

    const hidden = hiddenFrom(room.value, userId);
    const rows = await this.needs.db.chatMessage.findMany({
      where: {
        roomId,
        id: { lt: before },
        ...(aside !== undefined && { duringId: aside ? { not: null } : null }),
        user: { blockedBy: { none: { userId } } },
        ...(hidden && { OR: [{ duringId: null }, { duringId: { not: hidden } }] }),
      },
      include: WITH_USER,
      orderBy: { id: 'desc' },
      take: SHOWN + 1,
    });
    // The room is read again after the messages, because a match may have started in between.
    const now = await findRoom(this.needs.db, roomId);
    if (!now.ok) return now;
    const hiddenId = hiddenFrom(now.value, userId);
    return ok({
      more: rows.length > SHOWN,
      messages: rows
        .slice(0, SHOWN)
        .filter(({ duringId }) => duringId !== hiddenId)
        .reverse()
        .map(present),
    });
  }

  /** A message goes to each reader's private channel, and never to the room's, which anyone can hear. */
  async say(roomId: string, userId: string, text: string): Promise<Result<{ message: ChatMessage }>> {
    const { db, now, push } = this.needs;
    const room = await this.admit(roomId, userId);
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

  /** Chat is for those in the room, so that a player cannot read the audience's by asking as nobody. */
  private async admit(roomId: string, userId: string): Promise<Result<RoomRecord>> {
    const { db } = this.needs;
    const room = await findRoom(db, roomId);
    if (!room.ok || playerIds(room.value).includes(userId)) return room;
    if (room.value.removedIds.includes(userId)) return refuse('not-welcome');
    return (await db.watcher.findUnique({ where: { roomId_userId: { roomId, userId } } }))
      ? room
      : refuse('not-in-room');
  }

  private async saidAfter(userId: string, id: number): Promise<[object[], string | undefined]> {
    const rows = await this.needs.db.chatMessage.findMany({
      where: { userId, id: { gt: id } },
      select: { id: true, roomId: true, text: true, createdAt: true },
      orderBy: { id: 'asc' },
      take: EXPORTED_AT_ONCE,
    });
    return [rows, rows.at(-1)?.id.toString()];
  }

  private clearOld(): Promise<unknown> {
    const { db, now } = this.needs;
    return db.chatMessage.deleteMany({ where: { createdAt: { lt: new Date(now() - KEPT_MS) } } });
  }
}
