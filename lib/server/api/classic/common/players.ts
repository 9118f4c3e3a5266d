import { INITIAL_ELO } from '../../../../match/elo';
import { UNPRINTABLE } from '../../../../protocol/name';
import type { RoomPlayer, User } from '../../../../protocol/resources';
import type { Db, Transaction } from '../../../platform/db/db';
import type { ClassicApi, Prisma } from '../../../platform/db/generated/client';
import { bearerOf } from '../../auth/bearer';
import { hashSecret, newId } from '../../../platform/base/ids';
import { USER_FIELDS } from '../../../people/users/users';

export const PLAYER_FIELDS = {
  user: { select: USER_FIELDS },
  tokenHash: true,
  email: true,
  mailed: true,
} as const;

export type Player = Prisma.ClassicPlayerGetPayload<{ select: typeof PLAYER_FIELDS }>;

/** No site name has a line break in its key, so no look-up on either side can find a user of the other. */
function keyOf(api: ClassicApi, unique: string): string {
  return `${api}\n${unique}`;
}

export function newClassicUser(name: string): User {
  return { id: newId(), name, kind: 'classic' };
}

interface NewPlayer {
  api: ClassicApi;
  user: User;
  token: string;
  email?: string;
  at: number;
}

/** Battleship's names are unique, exactly as typed. Those of rock-paper-scissors belong to one game. */
export async function insertPlayer(
  tx: Transaction,
  { api, user, token, email, at }: NewPlayer,
): Promise<void> {
  await tx.user.create({
    data: {
      ...user,
      nameKey: keyOf(api, api === 'battleship' ? user.name : user.id),
      classicPlayer: { create: { api, tokenHash: hashSecret(token), email, createdAt: new Date(at) } },
    },
    select: { id: true },
  });
}

export async function findBattleshipPlayer(db: Db, name: string): Promise<Player | null> {
  if (UNPRINTABLE.test(name)) return null;
  return db.classicPlayer.findFirst({
    where: { user: { nameKey: keyOf('battleship', name) } },
    select: PLAYER_FIELDS,
  });
}

export function hasToken(player: Player, token: string | null): boolean {
  return token !== null && hashSecret(token) === player.tokenHash;
}

/** Which of these players sent the request. Any other bearer value is no error: old clients send their own. */
export function bearerAmong(players: readonly Player[], headers: Headers): Player | undefined {
  return players.find((player) => hasToken(player, bearerOf(headers)));
}

export function asSitter(user: User): RoomPlayer {
  return { ...user, ready: false, elo: INITIAL_ELO };
}
