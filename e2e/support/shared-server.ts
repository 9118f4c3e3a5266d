import type { TestProject } from 'vitest/node';
import { launch } from '../../scripts/launch';
import { createScratch } from '../../scripts/scratch';

declare module 'vitest' {
  interface ProvidedContext {
    url: string;
    dataDir: string;
  }
}

/** One server for the API tests that need no restart and no settings of their own. */
export default async function setup(project: TestProject) {
  const scratch = await createScratch();
  const server = await launch(scratch);
  project.provide('url', server.url);
  project.provide('dataDir', scratch.dataDir);
  return async () => {
    await server.stop();
    await scratch.remove();
    const { stderr } = server.output();
    if (stderr) {
      console.error(`The server logged:\n${stderr}`);
      process.exitCode = 1;
    }
  };
}
