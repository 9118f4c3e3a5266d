import path from 'node:path';
import { build } from 'esbuild';
import { passingFolder } from './passing-folder';
import { engineBundle } from './server-bundle';

/** Bundles a module as the server's threads are, which makes the engine much faster than it is under `tsx`. Gives the file. */
export async function bundleForSpeed(entry: string): Promise<string> {
  const outfile = path.join(passingFolder(), 'bundle.cjs');
  await build({
    ...engineBundle,
    entryPoints: [entry],
    outdir: undefined,
    outfile,
    external: [],
    footer: {},
  });
  return outfile;
}
