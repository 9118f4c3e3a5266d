import { DAY_MS, HOUR_MS } from '../../../match/durations';
import { userChannel } from '../../../protocol/channels';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { ChatMessage, ChatPage, ChatPlace } from '../../../protocol/social';
import { withOwner } from '../../people/bots/owned';
import { mayWrite } from '../../people/moderators/silence';
import { USER_FIELDS } from '../../people/users/users';
import { allPages, EXPORTED_AT_ONCE } from '../../platform/db/cursor';
import type { OpenTransaction } from '../../platform/db/db';
import type { ChatMessage as Line, Prisma } from '../../platform/db/generated/client';
import { every, type UserData } from '../../platform/duties/duties';

import type { Feature, Needs } from '../feature';
import type { ChatQuery } from '../../../protocol/requests';
import { findVenue, type Venue } from './venues';

const SHOWN = 50;
/** How many lines a report copies. */
const QUOTED = 8;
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

function placeOf({ roomId, tournamentId }: Line): ChatPlace {
  return roomId === null ? { tournamentId: tournamentId ?? '' } : { roomId };
}

/** The match whose audience this user may not hear: the one that they are playing. */
function hiddenFrom({ match }: Venue, userId: string): string | undefined {
  return match?.playerIds.includes(userId) ? match.id : undefined;
}

function saidOutside(matchId: string | undefined): Prisma.ChatMessageWhereInput {
  return matchId === undefined ? {} : { OR: [{ duringId: null }, { duringId: { not: matchId } }] };
}

export class Chat implements Feature {
  readonly jobs = [every(HOUR_MS, 'clearing old chat', () => this.clearOld())];
  readonly userData: UserData = {
    ChatMessage: {
      erase: (tx, userId) => tx.chatMessage.deleteMany({ where: { userId } }),
      export: (userId) => ({ chat: allPages((cursor) => this.saidAfter(userId, Number(cursor ?? 0))) }),
    },
  };

  constructor(private readonly needs: Needs<'db' | 'now' | 'push' | 'moderators'>) {}

  async read(place: ChatPlace, userId: string, { before, aside }: ChatQuery = {}): Promise<Result<ChatPage>> {
    const venue = await this.admit(place, userId);
    if (!venue.ok) return venue;

    const rows = await this.needs.db.chatMessage.findMany({
      where: {
        ...place,
        id: { lt: before },
        ...(aside !== undefined && { duringId: aside ? { not: null } : null }),
        user: {
          blockedBy: { none: { userId } },
          ownedBy: { isNot: { owner: { blockedBy: { some: { userId } } } } },
        },
        ...saidOutside(hiddenFrom(venue.value, userId)),
      },
      include: WITH_USER,
      orderBy: { id: 'desc' },
      take: SHOWN + 1,
    });
    // The venue is read again after the messages, because a match may have started in between.
    const now = await findVenue(this.needs, place);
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

  /** A message goes to each reader's private channel, and never to the place's, which anyone can hear. */
  async say(place: ChatPlace, userId: string, text: string): Promise<Result<{ message: ChatMessage }>> {
    const { db, now, push } = this.needs;
    const venue = await this.admit(place, userId);
    if (!venue.ok) return venue;
    const allowed = await mayWrite(this.needs, userId);
    if (!allowed.ok) return allowed;
    const { match } = venue.value;
    const during = match?.playerIds.includes(userId) ? null : match;

    const row = await db.chatMessage.create({
      data: { ...place, userId, text, duringId: during?.id, createdAt: new Date(now()) },
      include: WITH_USER,
    });
    const [readerIds, blocks] = await Promise.all([
      venue.value.readerIds(),
      withOwner(db, userId).then((ids) =>
        db.block.findMany({ where: { otherId: { in: ids } }, select: { userId: true } }),
      ),
    ]);
    const readers = new Set(readerIds);
    for (const id of [...blocks.map((block) => block.userId), ...(during?.playerIds ?? [])])
      readers.delete(id);

    const message = present(row);
    for (const id of readers) push(userChannel(id), 'chat', { ...place, message });
    return ok({ message });
  }

  /** The last lines up to one, or else of all, that a user may read. Whom they have muted makes no difference. */
  async quote(place: ChatPlace, userId: string, lastId?: number): Promise<Line[]> {
    const venue = await this.admit(place, userId);
    if (!venue.ok) return [];
    const lines = await this.needs.db.chatMessage.findMany({
      where: { ...place, id: { lte: lastId }, ...saidOutside(hiddenFrom(venue.value, userId)) },
      orderBy: { id: 'desc' },
      take: QUOTED,
    });
    return lines.reverse();
  }

  /** A line and those before it. Ids are easy to guess, so a line that the user may not read is not found. */
  async quoteLine(id: number, authorId: string, userId: string): Promise<Result<Line[]>> {
    const line = await this.needs.db.chatMessage.findUnique({ where: { id, userId: authorId } });
    const lines = line ? await this.quote(placeOf(line), userId, id) : [];
    return lines.at(-1)?.id === id ? ok(lines) : refuse('message-not-found');
  }

  /** Takes a line off every screen once the transaction has committed. False if it had gone already. */
  async remove(tx: OpenTransaction, line: Line): Promise<boolean> {
    if ((await tx.chatMessage.deleteMany({ where: { id: line.id } })).count === 0) return false;
    tx.afterCommit(async () => {
      const place = placeOf(line);
      const venue = await findVenue(this.needs, place);
      for (const id of new Set(venue.ok ? await venue.value.readerIds() : []))
        this.needs.push(userChannel(id), 'chat-deleted', { ...place, messageId: line.id });
    });
    return true;
  }

  private async admit(place: ChatPlace, userId: string): Promise<Result<Venue>> {
    const venue = await findVenue(this.needs, place);
    const admitted = venue.ok ? await venue.value.admit(userId) : venue;
    return admitted.ok ? venue : admitted;
  }

  private async saidAfter(userId: string, id: number): Promise<[object[], string | undefined]> {
    const rows = await this.needs.db.chatMessage.findMany({
      where: { userId, id: { gt: id } },
      select: { id: true, roomId: true, tournamentId: true, text: true, createdAt: true },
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
