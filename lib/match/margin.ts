/** How much stronger one player is than another, and how sure a series of games can make us of it. */
import { sum } from '../games/sum';

/** `times` independent trials that each gave `points` from `games`, with 1 for a win and a half for a tie. */
export interface Trials {
  games: number;
  points: number;
  times: number;
}

export interface Estimate {
  /** The share of the points, from 0 to 1. */
  score: number;
  elo: number;
  /** The true difference lies within this of `elo` about 95 times in 100. */
  margin: number;
}

export const ELO_PER_LOGIT = 400 / Math.LN10;

/** Student's t for 95%, by the first terms of its series around the normal value. */
function quantile(trials: number): number {
  const freedom = Math.max(1, trials - 1);
  return 1.96 + 2.37 / freedom + 2.82 / freedom ** 2;
}

/**
 * The score and its standard error. `doubt` trials' worth of coin tosses are added to the scatter, so that results that
 * are all alike do not pass for certain.
 */
export function scatterOf(
  series: readonly Trials[],
  doubt: number,
): { trials: number; games: number; score: number; error: number } {
  const trials = sum(series, ({ times }) => times);
  const games = sum(series, (each) => each.times * each.games);
  const score = sum(series, ({ times, points }) => times * points) / games;
  const squares = sum(series, (each) => each.times * (each.points - score * each.games) ** 2);
  return { trials, games, score, error: Math.sqrt(squares + (doubt * games) / trials / 4) / games };
}

/** Null with no games. Winning or losing every game has no finite Elo, so it counts as half a point less extreme. */
export function estimate(series: readonly Trials[]): Estimate | null {
  const { trials, games, score, error } = scatterOf(series, 1);
  if (games === 0) return null;
  const least = 0.5 / Math.max(games, 2);
  const share = Math.min(1 - least, Math.max(least, score));
  return {
    score,
    elo: ELO_PER_LOGIT * Math.log(share / (1 - share)),
    margin: (ELO_PER_LOGIT * quantile(trials) * error) / (share * (1 - share)),
  };
}
