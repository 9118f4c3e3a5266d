import { GAME_NAMES, type GameName } from '../../../games/registry';
import { RIVALS_TO_RANK } from '../../../protocol/limits';
import type { Transaction } from '../../platform/db/db';
import { query } from '../../platform/db/query';
import { sql } from '../../platform/db/sql';

/** Puts a user on the leaderboards that they have earned, and takes them off the rest. */
export async function placeOnBoards(
  tx: Transaction,
  userId: string,
  games: readonly GameName[] = GAME_NAMES,
): Promise<void> {
  await query(
    tx,
    sql`
    UPDATE "Rating" SET board = CASE
      WHEN u.kind IN ('member', 'bot') AND u."bannedAt" IS NULL AND cardinality(rivals) >= ${RIVALS_TO_RANK} THEN u.kind
    END
    FROM "User" u WHERE u.id = ${userId} AND "userId" = ${userId} AND game = ANY(${games})`,
  );
}
