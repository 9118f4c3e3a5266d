/** `npm run openings`: makes the list of balanced openings, or goes on with one that is short. See docs/openings.md. */
import fs from 'node:fs';
import { projectPath } from '../../lib/server/platform/base/project-root';
import { seededRandom } from '../seeded-random';
import { candidates, isBalanced } from './candidates';

const COUNT = 3000;
const SEED = 1;
const SAVE_EVERY = 20;
const FILE = projectPath('lib', 'games', 'reversi', 'openings', 'balanced.json');

const lines = fs.existsSync(FILE) ? (JSON.parse(fs.readFileSync(FILE, 'utf8')) as string[]) : [];
const stream = candidates(seededRandom(SEED));
const last = lines.at(-1);
// The candidates come in the same order each time, so those up to the last line have all been searched.
if (last !== undefined) while (stream.next().value.moves !== last);

while (lines.length < COUNT) {
  const candidate = stream.next().value;
  if (!isBalanced(candidate)) continue;
  lines.push(candidate.moves);
  if (lines.length % SAVE_EVERY !== 0) continue;
  fs.writeFileSync(FILE, `${JSON.stringify(lines, null, 2)}\n`);
  console.log(`${lines.length} of ${COUNT}`);
}
