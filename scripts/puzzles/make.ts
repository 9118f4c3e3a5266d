/** `npm run puzzles`: makes the list of puzzles. See docs/puzzles.md. */
import fs from 'node:fs';
import { writeEntry } from '../../lib/games/reversi/puzzles/entry';
import { projectPath } from '../../lib/server/platform/base/project-root';
import { harvest } from './harvest';

const REPORT_EVERY = 100;

const entries: string[] = [];
for (const puzzle of harvest()) {
  if (entries.push(writeEntry(puzzle)) % REPORT_EVERY === 0) console.log(`${entries.length} so far`);
}
fs.writeFileSync(
  projectPath('lib', 'games', 'reversi', 'puzzles', 'list.json'),
  `${JSON.stringify(entries, null, 2)}\n`,
);
console.log(`Made ${entries.length} puzzles.`);
