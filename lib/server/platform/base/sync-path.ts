import fs from 'node:fs';
import path from 'node:path';

/** Forces a file's contents, or a directory's entries, onto the disk. */
export function syncPath(target: string): void {
  const isDirectory = fs.statSync(target).isDirectory();
  // Windows cannot open a directory, and journals its entries by itself.
  if (isDirectory && process.platform === 'win32') return;
  const descriptor = fs.openSync(target, isDirectory ? 'r' : 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function syncTree(folder: string): void {
  for (const entry of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    syncPath(path.join(folder, entry));
  }
  syncPath(folder);
}
