import type { Pair } from '../../../games/seat';
import type { Basics } from '../../platform/db/db';
import { loadMatch } from './load';

/** Null for a match that was deleted meanwhile, or whose log cannot be read, which must not fail a whole list. */
async function countScore({ db, log }: Basics, id: string): Promise<Pair<number> | null> {
  try {
    const match = await loadMatch(db, id);
    if (!match) return null;
    const score = match.terms.game.score(match.state.position);
    await db.match.updateMany({ where: { id }, data: { score: [...score] } });
    return score;
  } catch (error) {
    log.error({ err: error, matchId: id }, 'a match could not be scored');
    return null;
  }
}

/**
 * Finished matches with their scores. Each is counted from its log the first time and kept, so an ending pays nothing
 * for it, and older matches need no migration.
 */
export async function withScores<Match extends { id: string }>(
  basics: Basics,
  matches: readonly Match[],
): Promise<(Match & { score: [number, number] | null })[]> {
  const rows = await basics.db.match.findMany({
    where: { id: { in: matches.map(({ id }) => id) } },
    select: { id: true, score: true },
  });
  const scored: (Match & { score: [number, number] | null })[] = [];
  for (const match of matches) {
    const [first, second] = rows.find(({ id }) => id === match.id)?.score ?? [];
    const score =
      first === undefined || second === undefined
        ? await countScore(basics, match.id)
        : ([first, second] as const);
    scored.push({ ...match, score: score && [...score] });
  }
  return scored;
}
