import type { Pair } from '../../../games/seat';
import type { Db } from '../../platform/db/db';
import { loadMatch } from './load';

async function countScore(db: Db, id: string): Promise<Pair<number> | null> {
  const match = await loadMatch(db, id);
  if (!match) return null;
  const score = match.terms.game.score(match.state.position);
  await db.match.updateMany({ where: { id }, data: { score: [...score] } });
  return score;
}

/**
 * Finished matches with their scores. Each is counted from its log the first time and kept, so an ending pays nothing
 * for it, and older matches need no migration. One that was deleted meanwhile is left out.
 */
export async function withScores<Match extends { id: string }>(
  db: Db,
  matches: readonly Match[],
): Promise<(Match & { score: [number, number] })[]> {
  const rows = await db.match.findMany({
    where: { id: { in: matches.map(({ id }) => id) } },
    select: { id: true, score: true },
  });
  const scored: (Match & { score: [number, number] })[] = [];
  for (const match of matches) {
    const [first, second] = rows.find(({ id }) => id === match.id)?.score ?? [];
    const score =
      first === undefined || second === undefined
        ? await countScore(db, match.id)
        : ([first, second] as const);
    if (score) scored.push({ ...match, score: [...score] });
  }
  return scored;
}
