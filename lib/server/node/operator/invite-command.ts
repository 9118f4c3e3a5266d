import fs from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { StartError } from '../../platform/base/start-error';
import { giveOrder } from './give-order';

export interface InviteFlags {
  uses?: number;
  days?: number;
  names?: string;
}

async function readNames(file: string): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(
      await (file === '-' ? buffer(process.stdin) : fs.readFile(file)),
    );
  } catch (error) {
    throw new StartError(`${file} cannot be read as UTF-8 text: ${(error as Error).message}`);
  }
}

export async function inviteCommand({ names, ...terms }: InviteFlags): Promise<string> {
  return giveOrder({
    command: 'invite',
    terms: { ...terms, names: names === undefined ? undefined : await readNames(names) },
  });
}
