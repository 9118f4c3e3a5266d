/** Next.js reloads pages by itself. This restarts the server around it when that, or an API's route, changes. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { context, type Plugin } from 'esbuild';
import { listRouteFiles, routeFolders } from './route-files';
import { BUNDLES } from './server-bundle';

let server: ChildProcess | undefined;

async function stopServer(): Promise<void> {
  if (server?.kill()) await once(server, 'exit');
}

async function restartServer(): Promise<void> {
  await stopServer();
  const command = ['--enable-source-maps', 'dist/parlor.js', '--dev', ...process.argv.slice(2)];
  server = spawn(process.execPath, command, { stdio: 'inherit' });
}

const built = new Set<unknown>();
let restarts = Promise.resolve();

/** The server starts once every bundle is there. One change can rebuild them all, so restarts take turns. */
const restart: Plugin = {
  name: 'restart',
  setup(build): void {
    build.onStart(listRouteFiles);
    build.onLoad({ filter: /generated.route-files\.ts$/ }, () => ({ watchDirs: routeFolders() }));
    build.onEnd(({ errors }) => {
      if (errors.length === 0 && built.add(build).size === BUNDLES.length)
        restarts = restarts.then(restartServer);
      return restarts;
    });
  },
};

const bundlers = await Promise.all(BUNDLES.map((bundle) => context({ ...bundle, plugins: [restart] })));
for (const bundler of bundlers) await bundler.watch();

await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
for (const bundler of bundlers) await bundler.dispose();
await stopServer();
