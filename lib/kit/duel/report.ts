import type { Pair } from '../../games/seat';
import { counted, percent, signed } from '../base/text';
import type { SequentialResult } from './sequential';
import type { Tally } from './tally';

/** From the first player's side. Pairs have the first player first. */
export interface DuelResult {
  games: number;
  wins: number;
  ties: number;
  losses: number;
  /** How many of the games differ from each other. */
  distinct: number;
  /** How many of the pairs were an earlier one again. */
  repeats: number;
  /** Both are null with no games. */
  elo: number | null;
  margin: number | null;
  pairs: number[];
  forfeits: Pair<number>;
  cpuSeconds: Pair<number | null>;
  seed: string;
  sprt?: SequentialResult;
}

export function standing({ wins, ties, losses, estimate }: Tally): string {
  const elo = estimate ? `  Elo ${signed(estimate.elo)} ± ${Math.round(estimate.margin)}` : '';
  return `+${wins} =${ties} -${losses}${elo}`;
}

export function describeRepeats(repeats: number): string {
  return `${counted(repeats, 'pair')} of games repeated an earlier pair move for move, and added no certainty.`;
}

function conclusion({ elo, margin, sprt }: DuelResult, names: Pair<string>): string {
  if (sprt) {
    const { low, high, llr, accepted } = sprt;
    const verdict = {
      high: `passed: ${signed(high)} Elo fits better than ${signed(low)}`,
      low: `failed: ${signed(low)} Elo fits better than ${signed(high)}`,
    };
    return `The sequential test ${accepted ? verdict[accepted] : 'is undecided'} (LLR ${llr.toFixed(2)}).`;
  }
  if (elo === null || margin === null || Math.abs(elo) <= margin)
    return 'The difference is within the margin, which more games will narrow.';
  return `${names[elo > 0 ? 0 : 1]} is stronger.`;
}

export function describeDuel(result: DuelResult, names: Pair<string>): string {
  const { games, wins, ties, losses, distinct, repeats, elo, margin, forfeits, cpuSeconds, seed } = result;
  if (elo === null || margin === null) return 'No game was finished.';
  const cpu = cpuSeconds.map((seconds) => (seconds === null ? '?' : `${(seconds / games).toFixed(3)} s`));
  return [
    `${names[0]} against ${names[1]}, seed ${seed}`,
    `Games     ${games}, ${distinct} distinct`,
    `Score     ${percent((wins + ties / 2) / games)}: ${wins} won, ${ties} tied, ${losses} lost`,
    `Elo       ${signed(elo)} ± ${Math.round(margin)} (95%)`,
    cpuSeconds.some((seconds) => seconds !== null) && `CPU       ${cpu.join(' against ')} a game`,
    forfeits.some(Boolean) && `Forfeits  ${forfeits.join(' against ')}`,
    conclusion(result, names),
    repeats > 0 && describeRepeats(repeats),
  ]
    .filter(Boolean)
    .join('\n');
}
