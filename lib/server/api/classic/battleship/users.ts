import { newToken } from '../../../platform/base/ids';
import { mapSlices } from '../../../platform/base/slices';
import type { Db } from '../../../platform/db/db';
import { sql, type Sql } from '../../../platform/db/sql';
import { isUniqueViolation } from '../../../platform/failures/sql-state';
import { localeOf } from '../../../platform/language/choice';
import { storeLocale } from '../../../platform/language/stored';
import { lastStepOf } from '../../../play/match-state/step-row';
import { answer, operation, type Answer } from '../common/adapter';
import { bearerAmong, findBattleshipPlayer, insertPlayer, newClassicUser } from '../common/players';
import { classicText } from '../common/wording';
import { refused } from './failures';
import { listedForm, type GameProgress } from './game-form';
import { replies } from './replies';
import { pageSchema, userName, userSchema } from './schemas';

export const createUser = operation({
  summary: 'Make a user.',
  method: 'POST',
  path: 'user',
  reply: replies.user,
  input: userSchema,
  limit: 'classicUsers',
  async run({ needs: { db, mailer, now }, headers, input: { user_name: name, email } }): Promise<Answer> {
    const [user, token, locale] = [newClassicUser(name), newToken(), localeOf(headers)];
    try {
      await db.$transaction(async (tx) => {
        await insertPlayer(tx, { api: 'battleship', user, token, email, at: now() });
        if (email === undefined) return;
        await storeLocale(tx, user.id, locale);
        await mailer.invite(tx, email, locale);
      });
    } catch (error) {
      if (isUniqueViolation(error)) return refused('nameTaken');
      throw error;
    }
    return answer({ message: classicText('battleship.userCreated', { name }), token });
  },
});

/**
 * A list of up to 10,000 rows. One statement settles which they are and their order. Their details,
 * which cost far more, are then read and worded a slice at a time.
 */
async function listOf(db: Db, keys: Sql, entriesOf: (keys: Sql) => Promise<object[]>): Promise<object[]> {
  const [row] = await db.$statements.alone<{ keys: string[] }>(sql`SELECT to_json(ARRAY(${keys})) AS keys`);
  return mapSlices(row?.keys ?? [], (slice) =>
    entriesOf(sql`unnest(${slice}::text[]) WITH ORDINALITY AS listed (key, place)`),
  );
}

interface ListedGame extends GameProgress {
  key: string;
  roomId: string;
  createdAt: Date;
  p1: string;
  p2: string;
}

export const userGames = operation({
  summary: 'A user’s games.',
  method: 'GET',
  path: 'get_user_games/:user_name',
  reply: replies.games,
  input: pageSchema.extend({ user_name: userName }),
  async run({ needs: { db }, headers, input: { user_name: name, limit, offset } }): Promise<Answer> {
    const player = await findBattleshipPlayer(db, name);
    if (!player) return refused('noUser');

    // Whoever has an unfinished game's key can move for both its players.
    const isOwn = bearerAmong([player], headers) !== undefined;
    const keys = sql`
      SELECT key FROM "ClassicGame" WHERE "player0Id" = ${player.user.id} OR "player1Id" = ${player.user.id}
      ORDER BY "createdAt", key LIMIT ${limit} OFFSET ${offset}`;
    const games = await listOf(db, keys, async (listed) => {
      const rows = await db.$statements.alone<ListedGame>(sql`
        SELECT g.key, g."roomId", g."createdAt", u0.name AS p1, u1.name AS p2, m.winner, s.seq, s."toAct"
        FROM ${listed}
        JOIN "ClassicGame" g ON g.key = listed.key
        JOIN "Match" m ON m.id = g."matchId"
        JOIN "User" u0 ON u0.id = g."player0Id"
        JOIN "User" u1 ON u1.id = g."player1Id"
        JOIN LATERAL ${lastStepOf(sql`m.id`)} s ON true
        ORDER BY place`);
      return rows.map((row) => {
        const key = isOwn || row.toAct.length === 0 ? row.key : undefined;
        return listedForm({ ...row, key, names: [row.p1, row.p2] }, row, headers);
      });
    });
    return answer({ user: player.user.name, games });
  },
});

/** The original's document and its source name different paths. */
export const rankings = ['game_user_rankings', 'get_user_rankings'].map((path) =>
  operation({
    summary: 'Users by their wins.',
    method: 'GET',
    path,
    reply: replies.rankings,
    input: pageSchema,
    async run({ needs: { db }, input: { limit, offset } }): Promise<Answer> {
      const keys = sql`
        SELECT "userId" FROM "ClassicPlayer" WHERE api = 'battleship'
        ORDER BY wins DESC, "createdAt", "userId" LIMIT ${limit} OFFSET ${offset}`;
      const entries = await listOf(db, keys, (listed) =>
        db.$statements.alone(sql`
          SELECT u.name AS user_name, p.wins FROM ${listed}
          JOIN "ClassicPlayer" p ON p."userId" = listed.key
          JOIN "User" u ON u.id = listed.key
          ORDER BY place`),
      );
      return answer({ rankings: entries });
    },
  }),
);
