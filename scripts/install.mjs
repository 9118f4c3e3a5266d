// Runs on a fresh clone, so it is plain JavaScript and imports no package.
import { runQuietly } from './run-quietly.mjs';
import { runIfStale } from './stale.mjs';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Parlor needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

runIfStale(
  { progress: 'Installing packages…', inputs: ['package-lock.json'], output: 'node_modules' },
  () => {
    runQuietly('npm ci --include=dev --no-audit --no-fund --loglevel error');
  },
);
