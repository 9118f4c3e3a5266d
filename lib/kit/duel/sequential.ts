/** Wald's sequential probability ratio test, between two differences in Elo, on the normal approximation. */
import { ELO_PER_LOGIT, scatterOf, type Trials } from '../../match/margin';

/** Each of the two wrong verdicts has this chance, if the truth lies at the other bound. */
const RISK = 0.05;
export const DECISIVE_RATIO = Math.log((1 - RISK) / RISK);
/** The scatter of the first few pairs is too uncertain to stop on. */
const DOUBT = 4;

export interface Bounds {
  low: number;
  high: number;
}

export interface SequentialResult extends Bounds {
  /** The logarithm of how much likelier the results are at `high` than at `low`. */
  llr: number;
  accepted: 'low' | 'high' | null;
}

const scoreAt = (elo: number): number => 1 / (1 + Math.exp(-elo / ELO_PER_LOGIT));

export function sequentialTest(series: readonly Trials[], { low, high }: Bounds): SequentialResult {
  const { games, score, error } = scatterOf(series, DOUBT);
  const llr =
    games === 0 ? 0 : ((score - scoreAt(low)) ** 2 - (score - scoreAt(high)) ** 2) / (2 * error ** 2);
  const leaning = llr > 0 ? 'high' : 'low';
  return { low, high, llr, accepted: Math.abs(llr) >= DECISIVE_RATIO ? leaning : null };
}
