/** Next.js reloads pages and routes by itself. This restarts the server around it when its own code changes. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { context, type Plugin } from 'esbuild';
import { engineBundle, serverBundle } from './server-bundle';

let server: ChildProcess | undefined;

async function stopServer(): Promise<void> {
  if (server?.kill()) await once(server, 'exit');
}

async function restartServer(): Promise<void> {
  await stopServer();
  const command = ['--enable-source-maps', 'dist/server.js', '--dev', ...process.argv.slice(2)];
  server = spawn(process.execPath, command, { stdio: 'inherit' });
}

/** One change can rebuild both bundles, so restarts take turns. */
let restarts = Promise.resolve();
const restart: Plugin = {
  name: 'restart',
  setup: (build): void =>
    build.onEnd(({ errors }) =>
      errors.length === 0 ? (restarts = restarts.then(restartServer)) : undefined,
    ),
};

const bundlers = await Promise.all(
  [engineBundle, serverBundle].map((bundle) => context({ ...bundle, plugins: [restart] })),
);
for (const bundler of bundlers) await bundler.watch();

await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
for (const bundler of bundlers) await bundler.dispose();
await stopServer();
