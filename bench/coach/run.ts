/** `npm run bench:coach`: reviews and imports through the built server. See docs/coach.md. */
import os from 'node:os';
import { launch } from '../../scripts/launch';
import { createScratch } from '../../scripts/scratch';
import { measureImports } from './imports';
import { measureReviews } from './reviews';

const scratch = await createScratch();
const server = await launch(scratch);
try {
  console.log(`Node ${process.version}, ${os.availableParallelism()} ${os.arch()} cores.`);
  console.log('Measuring imports…');
  console.table(await measureImports(server));
  console.log('Playing games, and reviewing them…');
  console.table(await measureReviews(server));
} finally {
  await server.stop();
  await scratch.remove();
  process.stderr.write(server.output().stderr);
}
