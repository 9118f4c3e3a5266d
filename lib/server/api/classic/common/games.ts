import { roomChannel } from '../../../../protocol/channels';
import { roomPath } from '../../../../protocol/links';
import { ok, refuse, type Result } from '../../../../protocol/refusal';
import type { Match } from '../../../../protocol/resources';
import { settingsSchema, type Settings } from '../../../../protocol/settings';
import { USER_COLUMNS } from '../../../people/users/users';
import type { Alongside, Db, OpenTransaction } from '../../../platform/db/db';
import type { ClassicApi, Prisma } from '../../../platform/db/generated/client';
import { transact } from '../../../platform/db/query';
import { raw, sql, type Sql } from '../../../platform/db/sql';
import { siteOf } from '../../http/forwarded';
import type { ClassicNeeds } from './needs';
import { PLAYER_FIELDS, type Player } from './players';

export const WITH_PLAYERS = {
  player0: { select: PLAYER_FIELDS },
  player1: { select: PLAYER_FIELDS },
} as const;

export type ClassicGame = Prisma.ClassicGameGetPayload<{ include: typeof WITH_PLAYERS }>;

/** A game that both players have joined. */
export type StartedGame = ClassicGame & { matchId: string; player1: Player };

export function hasStarted(game: ClassicGame): game is StartedGame {
  return game.matchId !== null && game.player1 !== null;
}

export function playersOf({ player0, player1 }: StartedGame): [Player, Player] {
  return [player0, player1];
}

/** An ordinary room, but unrated, in no lobby and closed to the site's users. */
export function classicSettings(game: ClassicApi, options: object): Settings {
  return {
    ...settingsSchema.parse({ game, options, first: 'owner', rated: false, visibility: 'unlisted' }),
    classic: true,
  };
}

/** A seat as `WITH_PLAYERS` would include it. */
function playerIn(column: 'player0Id' | 'player1Id'): Sql {
  return sql`(
    SELECT json_build_object('tokenHash', "tokenHash", 'email', email, 'mailed', mailed, 'user', (
      SELECT to_json(u) FROM (SELECT ${USER_COLUMNS} FROM "User" WHERE id = "userId") u
    )) FROM "ClassicPlayer" WHERE "userId" = g."${raw(column)}")`;
}

const SELECT_GAME = sql`
  SELECT key, api, "roomId", "matchId", "player0Id", "player1Id", "madeById", "createdAt", "checkAt",
    ${playerIn('player0Id')} AS player0, ${playerIn('player1Id')} AS player1
  FROM "ClassicGame" g`;

/** Every move begins here, so it is a prepared statement. */
export async function findGame(db: Db, api: ClassicApi, key: string): Promise<ClassicGame | null> {
  if (!/^[\w-]{1,64}$/.test(key)) return null;
  const [game] = await db.$statements.alone<ClassicGame>(sql`${SELECT_GAME} WHERE key = ${key}`);
  return game?.api === api ? game : null;
}

/** Null when the game was deleted since it was found. */
export async function matchOf(
  { matches }: ClassicNeeds,
  game: StartedGame,
  viewer?: Player,
): Promise<Match | null> {
  const match = await matches.get(game.matchId, viewer?.user.id ?? null);
  return match.ok ? match.value : null;
}

export function watchUrl({ roomId }: { roomId: string }, site: Headers | URL): string {
  return new URL(roomPath(roomId), site instanceof URL ? site : siteOf(site)).href;
}

async function purge({ bulletins }: ClassicNeeds, tx: OpenTransaction, game: ClassicGame): Promise<void> {
  const { key, api, roomId, matchId, player0Id, player1Id } = game;
  // If someone has joined since the game was read, it is no longer the one to purge.
  if ((await tx.classicGame.deleteMany({ where: { key, matchId } })).count === 0) return;
  await tx.room.deleteMany({ where: { id: roomId } });
  if (matchId !== null) {
    // The match goes first: that waits for any step that has locked it, and no later one is stored.
    await tx.match.deleteMany({ where: { id: matchId } });
    await tx.step.deleteMany({ where: { matchId } });
    await bulletins.post(tx, 'match-deleted', [matchId]);
  }
  if (api === 'rps') await tx.user.deleteMany({ where: { id: { in: [player0Id, player1Id ?? player0Id] } } });
}

/** Deletes all of a game. A running one is surrendered in the same transaction, which settles its race with a move. */
export async function deleteGame(
  needs: ClassicNeeds,
  game: ClassicGame,
  isRunning: boolean,
): Promise<Result<null>> {
  const { db, matches, push } = needs;
  const { matchId, roomId } = game;
  const purgeIn: Alongside = (tx) => purge(needs, tx, game);
  if (isRunning && matchId !== null) {
    const surrendered = await matches.surrender(matchId, game.player0Id, () => purgeIn);
    if (!surrendered.ok) return surrendered;
    if (!surrendered.value.changed) return refuse('match-not-found');
  } else {
    await transact(db, purgeIn);
  }

  push(roomChannel(roomId), 'room-closed', { roomId });
  return ok(null);
}
