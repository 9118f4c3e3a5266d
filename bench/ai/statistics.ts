import type { Random } from '../../lib/games/random';
import { seededRandom } from '../../scripts/seeded-random';

/** The results of independent trials, each with a seed of its own. */
export function sample(count: number, trial: (random: Random) => number, firstSeed = 0): number[] {
  return Array.from({ length: count }, (_, index) => trial(seededRandom(firstSeed + index)));
}

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

/** The mean of independent samples and its standard error, such as `44.52 ± 0.05`. */
export function meanWithError(samples: readonly number[], digits: number): string {
  const centre = mean(samples);
  const error = Math.sqrt(mean(samples.map((sample) => (sample - centre) ** 2)) / (samples.length - 1));
  return `${centre.toFixed(digits)} ± ${error.toFixed(digits)}`;
}

/** The CPU time that this process has used, which other work on the machine hardly changes. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
