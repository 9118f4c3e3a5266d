import { execFile } from 'node:child_process';
import { environmentFor } from '../../scripts/launch';
import type { Scratch } from '../../scripts/scratch';

/** Runs `parlor` on a test's storage. Gives its output, or after `failed: ` its errors and then its output. */
export function parlor(scratch: Scratch & { settings?: object }, ...words: string[]) {
  return new Promise<string>((resolve) =>
    execFile(
      process.execPath,
      ['dist/parlor.js', ...words],
      { env: { ...environmentFor(scratch), ...scratch.settings } },
      (error, out, err) => resolve(error ? `failed: ${err}${out}` : out),
    ),
  );
}
