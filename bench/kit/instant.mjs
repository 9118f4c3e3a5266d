/** A program of JSON lines that answers at once, with any legal move. */
import { createInterface } from 'node:readline';

createInterface({ input: process.stdin }).on('line', (line) => {
  /** @type {unknown} */
  const turn = JSON.parse(line);
  const { legal } = /** @type {{ match: { view: { legal: string[] } } }} */ (turn).match.view;
  process.stdout.write(
    `{"type":"place","cell":"${String(legal[Math.floor(Math.random() * legal.length)])}"}\n`,
  );
});
