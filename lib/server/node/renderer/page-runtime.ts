import type { Logger } from '../../platform/logging/logger';
import type { exampleFile, kitFile } from '../../api/pages/kit-files';
import type { readManualPage } from '../../api/pages/manual';
import type { messageKeysOf } from '../../api/pages/page-keys';
import type { referenceFile } from '../../api/pages/reference';
import type { PageSettings, RemoteServices } from './host';

/** What Next.js's own code has in place of the runtime: the node's services, from afar, and what needs no node. */
export interface PageRuntime extends RemoteServices, Omit<PageSettings, 'lanUrl'> {
  /** Where other devices on the local network reach this node, if they can. */
  lanUrl: URL | undefined;
  log: Logger;
  now: () => number;
  /** These read files that Next.js would else try to bundle. */
  files: {
    exampleFile: typeof exampleFile;
    kitFile: typeof kitFile;
    messageKeysOf: typeof messageKeysOf;
    readManualPage: typeof readManualPage;
    referenceFile: typeof referenceFile;
  };
}

/** Next.js bundles pages apart from the program that starts it, so this module exists twice. */
const bridge = globalThis as { parlorPages?: PageRuntime };

export function sharePageRuntime(runtime: PageRuntime): void {
  bridge.parlorPages = runtime;
}

export function pageRuntime(): PageRuntime {
  if (!bridge.parlorPages) throw new Error('Parlor needs its own server: use "npm start" or "npm run dev"');
  return bridge.parlorPages;
}
