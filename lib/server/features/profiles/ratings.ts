import { range } from '../../../games/range';
import type { GameName } from '../../../games/registry';
import { INITIAL_ELO } from '../../../match/elo';
import { PAGE_SIZE } from '../../../protocol/limits';
import type { Adjustment, AdjustmentReason, RatingChart, Ratings } from '../../../protocol/players';
import { PAGE_AND_ONE } from '../../platform/db/cursor';
import type { Db } from '../../platform/db/db';
import type { Balance } from '../../play/ratings/entries';

const CHART_POINTS = 100;

export interface LedgerKey {
  userId: string;
  game: GameName;
}

async function findRating(db: Db, key: LedgerKey): Promise<Pick<Balance, 'elo' | 'games' | 'adjustments'>> {
  return (
    (await db.rating.findUnique({ where: { userId_game: key } })) ?? {
      elo: INITIAL_ELO,
      games: 0,
      adjustments: 0,
    }
  );
}

/** They are few, and oldest first. `number` is the place in the ledger. */
async function readAdjustments(
  db: Db,
  key: LedgerKey,
): Promise<{ number: number; adjustment: Adjustment }[]> {
  const rows = await db.ratingChange.findMany({
    where: { ...key, matchId: null },
    orderBy: { number: 'asc' },
  });
  return rows.map(({ number, reason, before, after }, index) => ({
    number,
    adjustment: { reason: reason as AdjustmentReason, games: number - index - 1, before, after },
  }));
}

/** `cursor` is the number of the newest ledger entry to show. */
export async function readRatings(db: Db, key: LedgerKey, cursor?: number): Promise<Ratings> {
  const { elo, games, adjustments } = await findRating(db, key);
  const newest = Math.min(cursor ?? Infinity, games + adjustments);
  const rows = await db.ratingChange.findMany({
    where: { ...key, matchId: { not: null }, number: { lte: newest } },
    orderBy: { number: 'desc' },
    take: PAGE_AND_ONE,
  });
  const next = rows[PAGE_SIZE]?.number ?? 0;
  const onPage = (await readAdjustments(db, key)).filter(({ number }) => number > next && number <= newest);
  return {
    elo,
    games,
    changes: rows
      .slice(0, PAGE_SIZE)
      .flatMap(({ matchId, before, after }) => (matchId ? { matchId, before, after } : [])),
    adjustments: onPage.map(({ adjustment }) => adjustment).reverse(),
    next: next === 0 ? null : String(next),
  };
}

/** Points spread evenly over the ledger and ending at its last, so a long career costs no more than a short one. */
export async function readChart(db: Db, key: LedgerKey): Promise<RatingChart> {
  const { games } = await findRating(db, key);
  const adjustments = (await readAdjustments(db, key)).map(({ adjustment }) => adjustment);
  const count = Math.min(games, CHART_POINTS);
  const played = range(count).map((index) => Math.ceil(((index + 1) * games) / count));
  // A point takes in the adjustments that came before the next match.
  const numbers = played.map(
    (each) => each + adjustments.filter((adjustment) => adjustment.games <= each).length,
  );
  const rows = await db.ratingChange.findMany({
    where: { ...key, number: { in: numbers } },
    orderBy: { number: 'asc' },
  });
  const points = rows.map(({ after }, index) => ({ games: played[index] ?? games, elo: after }));
  return { points: [{ games: 0, elo: INITIAL_ELO }, ...points], adjustments };
}
