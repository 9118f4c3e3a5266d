import fs from 'node:fs';
import { parseEnv } from 'node:util';
import { StartError } from '../base/start-error';
import { readConfig, type Config } from './config';

/** A value that version 0.1.0 read otherwise, because it expanded `$NAME` and `\$`. */
const ONCE_EXPANDED = /\$\{?\w[^$]*$|\\\$/;

/** Line by line, because Node 20's reader loses the setting after a line of spaces, a stray word or a byte order mark. */
function readEnvFile(file: string): [string, string | undefined][] {
  if (!fs.existsSync(file) || fs.statSync(file).isDirectory()) return [];
  const lines = fs.readFileSync(file, 'utf8').split('\n');
  return lines.flatMap((line) => Object.entries(parseEnv(`${line.trim()}\n`)));
}

/** The settings in the environment and in the current folder's `.env` files, whose values are literal. */
export function loadSettings(dev = false): Config {
  const mode = dev ? 'development' : 'production';
  const files = ['.env', `.env.${mode}`, '.env.local', `.env.${mode}.local`];
  const written = new Map(files.flatMap(readEnvFile));
  for (const [name, value] of written) process.env[name] ??= value;
  // Next.js would else read the same files as it starts, and expand what is in the environment by then.
  process.env.__NEXT_PROCESSED_ENV = 'true';

  const config = readConfig(process.env);
  const wasExpanded = (name: string): boolean =>
    written.has(name) && ONCE_EXPANDED.test(process.env[name] ?? '');
  if (wasExpanded('DATA_DIR') && !fs.existsSync(config.dataDir))
    throw new StartError('DATA_DIR has a $, which .env does not expand. Write the path out.');
  return { ...config, wasSecretCut: wasExpanded('AUTH_SECRET') };
}
