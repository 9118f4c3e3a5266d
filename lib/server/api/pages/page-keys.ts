import fs from 'node:fs';
import { projectPath } from '../../platform/base/project-root';

/** The build writes it from `messages/by-page.ts`. */
export const PAGE_KEYS_FILE = '.next/page-keys.json';

let byPage: Record<string, string[] | undefined> | undefined;

/** The keys of the messages that a page's code can ask for in a browser. */
export function messageKeysOf(page: string): string[] {
  byPage ??= JSON.parse(fs.readFileSync(projectPath(PAGE_KEYS_FILE), 'utf8')) as Record<string, string[]>;
  const keys = byPage[page];
  if (!keys) throw new Error(`The build knows no page ${page}`);
  return keys;
}
