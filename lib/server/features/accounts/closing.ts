import { ok, type Result } from '../../../protocol/refusal';
import type { Runtime } from '../../node/wiring/runtime';
import { unlistedKey } from '../../people/users/users';
import type { Alongside, Transaction } from '../../platform/db/db';
import { TRANSLATORS } from '../../platform/language/wording';
import { forgetAddress } from '../../platform/mail/addresses';
import { placeOnBoards } from '../../play/ratings/boards';
import { seatedIn } from '../../play/rooms/lobby';
import { dropChallenges } from '../matchmaking/challenges';
import { withdrawFromAll } from '../tournaments/entries';
import { provePassword } from './passwords';

/** Leaving a room surrenders its match. */
async function withdraw(runtime: Runtime, userId: string): Promise<void> {
  const { db, rooms } = runtime;
  await db.ticket.deleteMany({ where: { userId } });
  await withdrawFromAll(runtime, userId);
  await dropChallenges(runtime, { OR: [{ fromId: userId }, { toId: userId }] });
  for (const { id } of await db.room.findMany({ where: seatedIn(userId), select: { id: true } })) {
    await rooms.leave(id, userId);
  }
}

/** The games end first, so a crash leaves nobody waiting. The second pass catches any that began meanwhile. */
async function shutOut(runtime: Runtime, userId: string, mark: Alongside): Promise<void> {
  await withdraw(runtime, userId);
  await runtime.sessions.revoke(userId, {}, async (tx) => {
    await mark(tx);
    await placeOnBoards(tx, userId);
    // If this node dies now, the others still drop the name.
    await runtime.bulletins.write(tx, 'player-changed', [userId]);
  });
  await withdraw(runtime, userId);
  await runtime.rooms.refreshPlayer(userId);
}

/** The user's row stays, nameless, because other people's games and ledgers point to it. */
async function anonymise(tx: Transaction, userId: string): Promise<void> {
  await tx.user.update({
    where: { id: userId },
    data: {
      kind: 'deleted',
      name: TRANSLATORS.en('player.unnamed.deleted'),
      nameKey: unlistedKey(userId),
      seenAt: null,
    },
  });
  const where = { userId };
  const account = await tx.account.findUnique({ where });
  await tx.account.deleteMany({ where });
  if (account?.email) await forgetAddress(tx, account.email);
  await tx.block.deleteMany({ where: { OR: [where, { otherId: userId }] } });
  await tx.chatMessage.deleteMany({ where });
  await tx.notification.deleteMany({ where });
  await tx.soloBoard.deleteMany({ where });
  await tx.watcher.deleteMany({ where });
}

export async function deleteAccount(
  runtime: Runtime,
  userId: string,
  password: string | undefined,
): Promise<Result<unknown>> {
  const proved = await provePassword(runtime, userId, password);
  return proved.ok ? ok(await shutOut(runtime, userId, (tx) => anonymise(tx, userId))) : proved;
}

export function ban(runtime: Runtime, userId: string): Promise<void> {
  const data = { bannedAt: new Date(runtime.now()) };
  return shutOut(runtime, userId, (tx) => tx.user.update({ where: { id: userId }, data }));
}

export function unban({ db }: Runtime, userId: string): Promise<void> {
  return db.$transaction(async (tx) => {
    await tx.user.update({ where: { id: userId }, data: { bannedAt: null } });
    await placeOnBoards(tx, userId);
  });
}
