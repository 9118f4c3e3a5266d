/** `npm run bench:coach`: reviews and imports through the built server. See docs/coach.md. */
import os from 'node:os';
import { parseArgs } from 'node:util';
import { launch, type Launched } from '../../scripts/launch';
import { createScratch } from '../../scripts/scratch';
import { measureImports } from './imports';
import { measureReviews } from './reviews';

async function withServer<T>(work: (server: Launched) => Promise<T>): Promise<T> {
  const scratch = await createScratch();
  const server = await launch(scratch);
  try {
    return await work(server);
  } finally {
    await server.stop();
    await scratch.remove();
    process.stderr.write(server.output().stderr);
  }
}

const { only } = parseArgs({ options: { only: { type: 'string' } } }).values;
console.log(`Node ${process.version}, ${os.availableParallelism()} ${os.arch()} cores.`);
if (only !== 'reviews') {
  console.log('Measuring imports…');
  console.table(await measureImports(withServer));
}
if (only !== 'imports') {
  console.log('Playing games, and reviewing them…');
  console.table(await withServer(measureReviews));
}
