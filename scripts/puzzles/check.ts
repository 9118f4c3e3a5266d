/** `npm run puzzles:check`: checks every puzzle of the list against the engine. See docs/puzzles.md. */
import { readEntry } from '../../lib/games/reversi/puzzles/entry';
import entries from '../../lib/games/reversi/puzzles/list.json';
import { faultsOf } from './verify';

const REPORT_EVERY = 100;

let faulty = 0;
for (const [index, entry] of entries.entries()) {
  const puzzle = readEntry(entry);
  const faults = faultsOf(puzzle);
  for (const fault of faults) console.log(`${puzzle.id}: ${fault}`);
  if (faults.length > 0) faulty++;
  if ((index + 1) % REPORT_EVERY === 0) console.log(`${index + 1} of ${entries.length}`);
}
console.log(`${entries.length - faulty} of ${entries.length} puzzles are sound.`);
process.exitCode = faulty === 0 ? 0 : 1;
