// Plain JavaScript, because the installer needs it before anything is installed.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

/**
 * @param {string} input A file or a folder.
 * @returns {string[]}
 */
function filesIn(input) {
  if (!fs.statSync(input).isDirectory()) return [input];
  return fs
    .readdirSync(input)
    .sort()
    .flatMap((entry) => filesIn(path.join(input, entry)));
}

/**
 * @param {readonly string[]} inputs
 * @returns {string}
 */
export function digest(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn).filter((name) => !name.endsWith('.test.ts'))) {
    hash.update(`${file}\0`).update(fs.readFileSync(file));
  }
  return hash.digest('hex');
}

/**
 * Runs a slow step unless its output was made from these very inputs. The stamp lives inside the output and
 * is written last, so a step that was cut short, or whose output was deleted, runs again.
 *
 * @param {{ progress: string, inputs: readonly string[], output: string }} step
 * @param {() => void} run
 * @returns {void}
 */
export function runIfStale({ progress, inputs, output }, run) {
  const stamp = path.join(output, '.inputs');
  const current = digest(inputs);
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === current) return;

  console.log(progress);
  fs.rmSync(stamp, { force: true });
  run();
  fs.writeFileSync(stamp, current);
}
