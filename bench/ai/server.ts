import { launch, type Launched } from '../../scripts/launch';
import { createScratch } from '../../scripts/scratch';

/** Measures against the built server, on a database of its own. */
export async function withServer(measure: (server: Launched) => Promise<void>): Promise<void> {
  const scratch = await createScratch();
  const server = await launch(scratch);
  try {
    await measure(server);
  } finally {
    await server.stop();
    await scratch.remove();
    process.stderr.write(server.output().stderr);
  }
}
