import nextEnv from '@next/env';
import { readConfig, type Config } from './config';

/** The settings in the environment and in the current folder's `.env` files. */
export function loadSettings(dev = false): Config {
  nextEnv.loadEnvConfig(process.cwd(), dev);
  return readConfig(process.env);
}
