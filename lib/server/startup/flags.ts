import { parseArgs } from 'node:util';
import { StartError } from '../start-error';

export interface Flags {
  lan: boolean;
  dev: boolean;
}

export function readFlags(args: string[]): Flags {
  const flag = { type: 'boolean', default: false } as const;
  try {
    return parseArgs({ args, options: { lan: flag, dev: flag } }).values;
  } catch {
    throw new StartError(
      `Parlor does not know "${args.join(' ')}". It takes --lan; settings such as PORT are environment variables.`,
    );
  }
}
