/** Next.js reloads pages and routes by itself. This restarts the server around it when its own code changes. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { context } from 'esbuild';
import { serverBundle } from './server-bundle';

let server: ChildProcess | undefined;

async function stopServer(): Promise<void> {
  if (server?.kill()) await once(server, 'exit');
}

async function restartServer(): Promise<void> {
  await stopServer();
  const command = ['--enable-source-maps', 'dist/server.js', '--dev', ...process.argv.slice(2)];
  server = spawn(process.execPath, command, { stdio: 'inherit' });
}

const bundler = await context({
  ...serverBundle,
  plugins: [
    {
      name: 'restart',
      setup: (build): void =>
        build.onEnd(({ errors }) => (errors.length === 0 ? restartServer() : undefined)),
    },
  ],
});
await bundler.watch();

await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
await bundler.dispose();
await stopServer();
