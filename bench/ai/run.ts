/** `npm run bench:ai -- [SECTION…]`: how strong the built-in opponents are. See docs/opponents.md. */
import os from 'node:os';
import {
  measureBattleshipLevels,
  measureFleets,
  measureHabits,
  measureOptions,
  measureShots,
} from './battleship/sections';
import { measureFullPool } from './full-pool';
import { measureEndgames } from './reversi/endgames';
import { measureErrors } from './reversi/errors';
import { measureAgainstGrhino } from './reversi/grhino';
import { measureLadder, measureWholeLevels } from './reversi/ladder';
import { measureAgainstRelease } from './reversi/yardstick';
import { measurePopulation, measureRpsLadder, measureRpsLevels } from './rps/sections';

/** Each section prints its own figures, with their sample sizes and errors. */
const SECTIONS: Record<string, () => void | Promise<void>> = {
  'reversi-ladder': measureLadder,
  'reversi-errors': measureErrors,
  'reversi-levels': measureWholeLevels,
  'reversi-endgames': measureEndgames,
  'reversi-yardstick': measureAgainstRelease,
  'reversi-grhino': measureAgainstGrhino,
  'battleship-shots': measureShots,
  'battleship-options': measureOptions,
  'battleship-levels': measureBattleshipLevels,
  'battleship-habits': measureHabits,
  'battleship-fleets': measureFleets,
  'rps-population': measurePopulation,
  'rps-levels': measureRpsLevels,
  'rps-ladder': measureRpsLadder,
  pool: measureFullPool,
};

const names = Object.keys(SECTIONS);
const asked = process.argv.slice(2);
const unknown = asked.find((start) => !names.some((name) => name.startsWith(start)));
if (unknown !== undefined) {
  console.error(`No section starts with "${unknown}". They are: ${names.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${os.availableParallelism()} ${os.arch()} cores.`);
for (const [name, measure] of Object.entries(SECTIONS)) {
  if (asked.length > 0 && !asked.some((start) => name.startsWith(start))) continue;
  console.log(`\n${name}`);
  await measure();
}
