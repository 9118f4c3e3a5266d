import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { passingFolder } from '../scripts/passing-folder';

/** A folder with a commit's `lib`, which finds this clone's packages. */
export function checkOut(revision: string): string {
  const folder = passingFolder();
  const archive = path.join(folder, 'lib.tar');
  execFileSync('git', ['archive', '--output', archive, revision, 'lib']);
  execFileSync('tar', ['-xf', archive, '-C', folder]);
  fs.symlinkSync(path.resolve('node_modules'), path.join(folder, 'node_modules'), 'junction');
  return folder;
}
