import { createRequire } from 'node:module';
import path from 'node:path';

const root = path.dirname(createRequire(import.meta.url).resolve('#package'));

/** A path inside Parlor's own folder, whether this code runs from its source or from the bundle. */
export function projectPath(...segments: string[]): string {
  return path.join(root, ...segments);
}
