import { DAY_MS, MINUTE_MS } from '../../../match/durations';
import { userChannel } from '../../../protocol/channels';
import { parse } from '../../../protocol/parse';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Room } from '../../../protocol/resources';
import { settingsSchema } from '../../../protocol/settings';
import type { Challenge } from '../../../protocol/social';
import { hasBlocked } from '../../people/blocks/blocks';
import {
  notificationId,
  pushNotifications,
  storeNotifications,
  type Notice,
} from '../../people/inbox/notices';
import { hintChallenges } from '../../people/inbox/stream-topic';
import { findUser, USER_FIELDS } from '../../people/users/users';
import { isId, newId } from '../../platform/base/ids';
import type { Transaction } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { lockRows } from '../../platform/db/locks';
import { storedSettings } from '../../platform/db/stored-settings';
import { loadPlayer } from '../../play/room-state/room-record';
import type { Needs } from '../feature';

/** Accepting starts the match, so a challenge to play live does not outlast its maker's patience. */
const LIFETIME_MS = { live: 10 * MINUTE_MS, daily: 7 * DAY_MS };
const MOST_LISTED = 100;

const WITH_USERS = { from: { select: USER_FIELDS }, to: { select: USER_FIELDS } } as const;
type Row = Prisma.ChallengeGetPayload<{ include: typeof WITH_USERS }>;

/** Why a challenge was not taken up, where its maker has yet to learn of it. */
const FATES = ['declined', 'expired'] as const;
type Fate = (typeof FATES)[number];

function present({ id, from, to, settings, expiresAt }: Row): Challenge {
  return { id, from, to, settings: storedSettings(settings), expiresAt: expiresAt.toISOString() };
}

/** Deleting the row decides every race between accepting, declining and withdrawing. */
async function take(tx: Transaction, id: string, toId: string): Promise<boolean> {
  const { count } = await tx.challenge.deleteMany({ where: { id } });
  await tx.notification.deleteMany({ where: { userId: toId, id: notificationId('challenge', id) } });
  return count === 1;
}

export class Challenges {
  constructor(private readonly needs: Needs<'db' | 'now' | 'push' | 'peers' | 'users' | 'rooms'>) {}

  /** Those that a user has made and received. */
  async list(userId: string): Promise<Challenge[]> {
    const rows = await this.needs.db.challenge.findMany({
      where: this.openFor(userId),
      include: WITH_USERS,
      orderBy: { expiresAt: 'desc' },
      take: MOST_LISTED,
    });
    return rows.map(present);
  }

  /** A second challenge to the same player replaces the first, or the word of what came of it. */
  async make(fromId: string, name: string, input: object): Promise<Result<{ challenge: Challenge }>> {
    const { db, now, push } = this.needs;
    const settings = parse(settingsSchema, input);
    if (!settings.ok) return settings;
    const to = await findUser(db, name);
    if (!to.ok) return to;
    const toId = to.value.id;
    if (toId === fromId) return refuse('not-yourself');

    const expiresAt = new Date(now() + LIFETIME_MS[settings.value.clock?.daysPerMove ? 'daily' : 'live']);
    const data = { id: newId(), settings: settings.value, expiresAt };
    const from = await this.needs.users.get(fromId);
    const notice: Notice = {
      userId: toId,
      at: now(),
      facts: { kind: 'challenge', challengeId: data.id, game: settings.value.game, opponent: from },
    };
    const refusal = await db.$transaction(async (tx) => {
      // Two tabs that send at once take turns, and so do a challenge and its receiver's ban.
      await lockRows(tx, 'User', fromId, toId);
      if ((await tx.user.count({ where: { id: toId, bannedAt: null } })) === 0)
        return refuse('player-banned');
      if (await hasBlocked(tx, toId, fromId)) return refuse('not-welcome');
      const where = { fromId_toId: { fromId, toId } };
      const earlier = await tx.challenge.findUnique({ where });
      if (earlier) await take(tx, earlier.id, toId);
      const outdated = FATES.map((fate) => notificationId(fate, toId));
      await tx.notification.deleteMany({ where: { userId: fromId, id: { in: outdated } } });
      await tx.challenge.create({ data: { ...data, fromId, toId } });
      await storeNotifications(tx, [notice]);
      return null;
    });
    if (refusal) return refusal;
    pushNotifications(push, [notice]);
    hintChallenges(this.needs.peers, toId);
    return ok({ challenge: present({ ...data, fromId, toId, from, to: to.value }) });
  }

  /** The challenger owns the room, and the match starts at once. */
  async accept(id: string, userId: string): Promise<Result<{ room: Room }>> {
    const found = await this.find(id, userId);
    if (!found) return refuse('challenge-not-found');
    if (found.to.id !== userId) return refuse('not-yourself');

    const { db, rooms } = this.needs;
    const { settings, from } = found;
    const seating = {
      owner: await loadPlayer(db, from.id, settings.game),
      visitor: await loadPlayer(db, userId, settings.game),
    };
    const room = await rooms.openAndStart(newId(), settings, seating, (tx) => take(tx, id, userId));
    hintChallenges(this.needs.peers, userId);
    return room ? ok({ room }) : refuse('challenge-not-found');
  }

  /** Declines a challenge, or withdraws one's own. */
  async decline(id: string, userId: string): Promise<Result<unknown>> {
    const found = await this.find(id, userId);
    const fate = found?.to.id === userId ? 'declined' : undefined;
    return found && (await this.close(found, fate)) ? ok(null) : refuse('challenge-not-found');
  }

  /** Removes challenges that nobody will answer, and their notifications with them. */
  async drop(where: Prisma.ChallengeWhereInput, fate?: Fate): Promise<void> {
    for (const row of await this.needs.db.challenge.findMany({ where, include: WITH_USERS }))
      await this.close(present(row), fate);
  }

  private openFor(userId: string): Prisma.ChallengeWhereInput {
    return { expiresAt: { gt: new Date(this.needs.now()) }, OR: [{ fromId: userId }, { toId: userId }] };
  }

  private async find(id: string, userId: string): Promise<Challenge | null> {
    const row = isId(id)
      ? await this.needs.db.challenge.findFirst({
          where: { id, ...this.openFor(userId) },
          include: WITH_USERS,
        })
      : null;
    return row && present(row);
  }

  /** False when someone else has taken it first. */
  private async close({ id, from, to, settings }: Challenge, fate?: Fate): Promise<boolean> {
    const { db, now, peers, push } = this.needs;
    const facts = fate && { kind: fate, challengeId: id, game: settings.game, opponent: to };
    const isTaken = await db.$transaction(async (tx) => {
      if (!(await take(tx, id, to.id))) return false;
      // It needs no push of its own: `challenge-closed` says that there is news.
      if (facts) await storeNotifications(tx, [{ userId: from.id, at: now(), facts }]);
      return true;
    });
    if (!isTaken) return false;
    const declinedBy = fate === 'declined' ? to : null;
    for (const user of [from, to])
      push(userChannel(user.id), 'challenge-closed', { challengeId: id, declinedBy });
    hintChallenges(peers, to.id);
    return true;
  }
}
