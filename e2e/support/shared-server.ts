import type { TestProject } from 'vitest/node';
import { withEngine } from '../../lib/server/platform/storage/database';
import { migrate } from '../../lib/server/platform/storage/migrate';
import { launch } from '../../scripts/launch';
import { createScratch } from '../../scripts/scratch';

declare module 'vitest' {
  interface ProvidedContext {
    url: string;
  }
}

/** One server for the API tests that need no restart and no settings of their own. */
export default async function setup(project: TestProject) {
  const template = await createScratch('');
  // No server starts on it, so each copy gets a secret of its own.
  await withEngine(template, ({ pool }) => migrate(pool));
  process.env.TEST_DATA_TEMPLATE = template.dataDir;

  const scratch = await createScratch();
  const server = await launch(scratch);
  project.provide('url', server.url);
  return async () => {
    await server.stop();
    await Promise.all([scratch.remove(), template.remove()]);
    const { stderr } = server.output();
    if (stderr) {
      console.error(`The server logged:\n${stderr}`);
      process.exitCode = 1;
    }
  };
}
