/** The long fault run. See docs/faults.md. */
import { Command, InvalidArgumentError } from 'commander';
import { faultRun } from './fault-run';

function count(text: string): number {
  if (!/^\d{1,6}$/.test(text)) throw new InvalidArgumentError('Expected a whole number below a million.');
  return Number(text);
}

const { kills, seed, embedded } = new Command('npm run faults --')
  .option('--kills <count>', 'how many times a node is killed', count, 100)
  .option('--seed <number>', 'fixes the faults, their order and the bots’ dice', count, 1)
  .option('--embedded', 'one node on the embedded database, instead of two on PostgreSQL and Redis', false)
  .parse()
  .opts();

const startedAt = Date.now();
const { figures, violations } = await faultRun(
  { kills, seed, embedded, others: Math.ceil(kills / 2), swiss: { bots: 200, rounds: 7 } },
  console.log,
);
console.log({ seed, seconds: Math.round((Date.now() - startedAt) / 1000), ...figures });
console.log(violations.length === 0 ? 'Every check holds.' : violations.join('\n'));
process.exit(violations.length === 0 ? 0 : 1);
