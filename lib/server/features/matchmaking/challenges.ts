import { DAY_MS, MINUTE_MS } from '../../../match/durations';
import { userChannel } from '../../../protocol/channels';
import { parse } from '../../../protocol/parse';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Room } from '../../../protocol/resources';
import { settingsSchema } from '../../../protocol/settings';
import type { Challenge } from '../../../protocol/social';
import type { Runtime } from '../../node/wiring/runtime';
import { hasBlocked } from '../../people/blocks/blocks';
import { notificationId, pushNotifications, storeNotifications, type Notice } from '../../people/inbox/inbox';
import { hintChallenges } from '../../people/inbox/stream-topic';
import { findUser, USER_FIELDS } from '../../people/users/users';
import { isId, newId } from '../../platform/base/ids';
import type { Transaction } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { lockRows } from '../../platform/db/locks';
import { storedSettings } from '../../platform/db/stored-settings';
import { loadPlayer } from '../../play/room-state/room-record';

/** Accepting starts the match, so a challenge to play live does not outlast its maker's patience. */
const LIFETIME_MS = { live: 10 * MINUTE_MS, daily: 7 * DAY_MS };
const MOST_LISTED = 100;

const WITH_USERS = { from: { select: USER_FIELDS }, to: { select: USER_FIELDS } } as const;
type Row = Prisma.ChallengeGetPayload<{ include: typeof WITH_USERS }>;

function present({ id, from, to, settings, expiresAt }: Row): Challenge {
  return { id, from, to, settings: storedSettings(settings), expiresAt: expiresAt.toISOString() };
}

function openFor({ now }: Runtime, userId: string): Prisma.ChallengeWhereInput {
  return { expiresAt: { gt: new Date(now()) }, OR: [{ fromId: userId }, { toId: userId }] };
}

async function find(runtime: Runtime, id: string, userId: string): Promise<Challenge | null> {
  const row = isId(id)
    ? await runtime.db.challenge.findFirst({
        where: { id, ...openFor(runtime, userId) },
        include: WITH_USERS,
      })
    : null;
  return row && present(row);
}

/** Deleting the row decides every race between accepting, declining and withdrawing. */
async function take(tx: Transaction, id: string, toId: string): Promise<boolean> {
  const { count } = await tx.challenge.deleteMany({ where: { id } });
  await tx.notification.deleteMany({ where: { userId: toId, id: notificationId('challenge', id) } });
  return count === 1;
}

/** Those that a user has made and received. */
export async function openChallenges(runtime: Runtime, userId: string): Promise<Challenge[]> {
  const rows = await runtime.db.challenge.findMany({
    where: openFor(runtime, userId),
    include: WITH_USERS,
    orderBy: { expiresAt: 'desc' },
    take: MOST_LISTED,
  });
  return rows.map(present);
}

/** A second challenge to the same player replaces the first. */
export async function challenge(
  runtime: Runtime,
  fromId: string,
  name: string,
  input: object,
): Promise<Result<{ challenge: Challenge }>> {
  const { db, now, push } = runtime;
  const settings = parse(settingsSchema, input);
  if (!settings.ok) return settings;
  const to = await findUser(db, name);
  if (!to.ok) return to;
  const toId = to.value.id;
  if (toId === fromId) return refuse('not-yourself');
  if (await hasBlocked(db, toId, fromId)) return refuse('not-welcome');

  const expiresAt = new Date(now() + LIFETIME_MS[settings.value.clock?.daysPerMove ? 'daily' : 'live']);
  const data = { id: newId(), settings: settings.value, expiresAt };
  const from = await runtime.users.get(fromId);
  const notice: Notice = {
    userId: toId,
    at: now(),
    facts: { kind: 'challenge', challengeId: data.id, game: settings.value.game, opponent: from },
  };
  await db.$transaction(async (tx) => {
    // Two tabs that send at once take turns.
    await lockRows(tx, 'User', fromId);
    const where = { fromId_toId: { fromId, toId } };
    const earlier = await tx.challenge.findUnique({ where });
    if (earlier) await take(tx, earlier.id, toId);
    await tx.challenge.create({ data: { ...data, fromId, toId } });
    await storeNotifications(tx, [notice]);
  });
  pushNotifications(push, [notice]);
  hintChallenges(runtime.peers, toId);
  return ok({ challenge: present({ ...data, fromId, toId, from, to: to.value }) });
}

/** The challenger owns the room, and the match starts at once. */
export async function acceptChallenge(
  runtime: Runtime,
  id: string,
  userId: string,
): Promise<Result<{ room: Room }>> {
  const found = await find(runtime, id, userId);
  if (!found) return refuse('challenge-not-found');
  if (found.to.id !== userId) return refuse('not-yourself');

  const { db, rooms } = runtime;
  const { settings, from } = found;
  const seating = {
    owner: await loadPlayer(db, from.id, settings.game),
    visitor: await loadPlayer(db, userId, settings.game),
  };
  const room = await rooms.openAndStart(newId(), settings, seating, (tx) => take(tx, id, userId));
  hintChallenges(runtime.peers, userId);
  return room ? ok({ room }) : refuse('challenge-not-found');
}

/** False when someone else has taken it first. */
async function close(
  { db, peers, push }: Runtime,
  { id, from, to }: Pick<Challenge, 'id' | 'from' | 'to'>,
  closerId?: string,
): Promise<boolean> {
  if (!(await db.$transaction((tx) => take(tx, id, to.id)))) return false;
  const declinedBy = to.id === closerId ? to : null;
  for (const user of [from, to])
    push(userChannel(user.id), 'challenge-closed', { challengeId: id, declinedBy });
  hintChallenges(peers, to.id);
  return true;
}

/** Declines a challenge, or withdraws one's own. */
export async function closeChallenge(runtime: Runtime, id: string, userId: string): Promise<Result<unknown>> {
  const found = await find(runtime, id, userId);
  return found && (await close(runtime, found, userId)) ? ok(null) : refuse('challenge-not-found');
}

/** Removes challenges that nobody will answer, and their notifications with them. */
export async function dropChallenges(runtime: Runtime, where: Prisma.ChallengeWhereInput): Promise<void> {
  for (const row of await runtime.db.challenge.findMany({ where, include: WITH_USERS }))
    await close(runtime, row);
}
