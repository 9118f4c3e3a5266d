import { range } from '../../lib/games/range';
import { MOST_ROUNDS } from '../../lib/games/rps/rules';
import type { Credentials } from '../../lib/protocol/accounts';
import type { Room } from '../../lib/protocol/resources';
import { CLASSIC_ROOTS } from '../../lib/server/api/http/classic-roots';
import { query } from '../../lib/server/platform/db/query';
import { sql } from '../../lib/server/platform/db/sql';
import { createLogger } from '../../lib/server/platform/logging/logger';
import { openDatabase } from '../../lib/server/platform/storage/database';
import type { Scratch } from '../../scripts/scratch';
import { get, post } from '../http';

export const PASSWORD = 'correct horse';
export const ROWS = 10_000;
export const MOST_STEPS = 2 * MOST_ROUNDS;

export interface Table {
  roomId: string;
  matchId: string;
  players: Credentials[];
}

/** A match of rock-paper-scissors, which ties can draw out to 20,000 steps. */
export async function startTable(url: string): Promise<Table> {
  const api = `${url}/api/v1`;
  const [owner, visitor] = [
    await post<Credentials>(`${api}/guests`, null),
    await post<Credentials>(`${api}/guests`, null),
  ];
  const { room } = await post<{ room: Room }>(`${api}/rooms`, owner.token, {
    game: 'rps',
    first: 'owner',
    clock: null,
  });
  await post(`${api}/rooms/${room.id}/join`, visitor.token);
  for (const { token } of [owner, visitor]) await post(`${api}/rooms/${room.id}/ready`, token);
  const started = await get<{ room: Room }>(`${api}/rooms/${room.id}`, owner.token);
  return { roomId: room.id, matchId: String(started.room.matchId), players: [owner, visitor] };
}

/** One of each thing that `enlarge` multiplies. */
export async function sow(url: string): Promise<Table> {
  const classic = url + CLASSIC_ROOTS.battleship;
  for (const name of ['ann', 'ben']) await post(`${classic}/user`, null, { user_name: name });
  await post(`${classic}/game`, null, { player_1: 'ann', player_2: 'ben' });
  await post(`${url}/api/v1/accounts`, null, { name: 'Pupil', password: PASSWORD });
  return startTable(url);
}

/** While the server is stopped: a match one round short of the longest, much chat, and full classic lists. */
export async function enlarge(scratch: Scratch, { roomId, matchId, players }: Table): Promise<void> {
  const database = await openDatabase(scratch, createLogger('silent'), () => undefined);
  const { db } = database;
  const each = sql`generate_series(1, ${ROWS}::int) n`;
  await query(
    db,
    sql`INSERT INTO "Step" ("matchId", seq, type, seat, action, at, "spentMs", "toAct")
      SELECT id, n, 'action', 1 - n % 2, '{"type":"throw","hand":"rock"}', "startedAt", 0,
        CASE n % 2 WHEN 1 THEN '{1}' ELSE '{0,1}' END::smallint[]
      FROM "Match", generate_series(1, ${MOST_STEPS - 2}::int) n WHERE id = ${matchId}`,
  );
  const said = { roomId, userId: String(players[0]?.user.id), text: 'Good game', createdAt: new Date() };
  await db.chatMessage.createMany({ data: range(ROWS).map(() => said) });
  await query(db, sql`INSERT INTO "User" (id, name, "nameKey", kind) SELECT n, n, n, 'classic' FROM ${each}`);
  await query(
    db,
    sql`INSERT INTO "ClassicPlayer" ("userId", api, "tokenHash", wins, "createdAt")
      SELECT n, 'battleship', n, n % 50, now() FROM ${each}`,
  );
  await query(
    db,
    sql`INSERT INTO "ClassicGame" (key, api, "roomId", "matchId", "player0Id", "player1Id", "createdAt")
      SELECT key || n, api, "roomId", "matchId", "player0Id", "player1Id", "createdAt" FROM "ClassicGame", ${each}`,
  );
  await db.$executeRawUnsafe('ANALYZE');
  await database.close();
}
