import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** A folder that goes when the process ends. */
export function passingFolder(): string {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'parlor-'));
  process.on('exit', () => fs.rmSync(folder, { recursive: true }));
  return folder;
}
