/** Fills the caches that the service worker reads. */
import { LOCAL_PLAY_PATH } from '../protocol/links';
import { OFFLINE_COPY_HEADER } from '../protocol/offline-copy';
import { BUILT_FILES, OFFLINE, PLAY_CACHE } from './offline-files';

/** How a page, a script or a style sheet names a built file, whether it loads it at once or on demand. */
const BUILT_FILE = /\/((?:chunks|media)\/[\w.~-]{1,100}\.(?:js|css|woff2))\b/g;

/** A redirect is to the sign-in page, which must not be kept in a page's place. */
async function download(address: string, headers?: HeadersInit): Promise<Response> {
  const response = await fetch(address, { headers, redirect: 'error' });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response;
}

async function filesNamedIn(response: Response): Promise<string[]> {
  if (!response.headers.get('content-type')?.match(/^text\/|javascript/)) return [];
  return [...(await response.text()).matchAll(BUILT_FILE)].map(([, name = '']) => BUILT_FILES + name);
}

/**
 * The page is stored only after every file that it leads to, and the files of the last copy go only after that. So the
 * copy is always one whole version of the site, even if an upgrade or the network cuts this short.
 */
async function copyPlayPage(): Promise<void> {
  const cache = await caches.open(PLAY_CACHE);
  const page = await download(LOCAL_PLAY_PATH, { [OFFLINE_COPY_HEADER]: '1' });
  const files = new Set(await filesNamedIn(page.clone()));
  const last = await cache.match(LOCAL_PLAY_PATH, { ignoreVary: true });
  const lastFiles = new Set(last && (await filesNamedIn(last)));
  // Files are named by their content, so the same ones lead to the same others, which are all there.
  if (files.size === lastFiles.size && [...files].every((file) => lastFiles.has(file)))
    return cache.put(LOCAL_PLAY_PATH, page);

  for (const file of files) {
    const stored = await cache.match(file, { ignoreVary: true });
    const response = stored ?? (await download(file));
    if (!stored) await cache.put(file, response.clone());
    for (const next of await filesNamedIn(response)) files.add(next);
  }
  await cache.put(LOCAL_PLAY_PATH, page);
  for (const request of await cache.keys()) {
    const { pathname } = new URL(request.url);
    if (pathname !== LOCAL_PLAY_PATH && !files.has(pathname)) await cache.delete(request);
  }
}

export async function hasPlayPage(): Promise<boolean> {
  return (await caches.match(LOCAL_PLAY_PATH, { ignoreVary: true })) !== undefined;
}

async function copyOfflinePage(): Promise<void> {
  const cache = await caches.open(OFFLINE.cache);
  await cache.put(OFFLINE.page, await download(`${OFFLINE.page}${(await hasPlayPage()) ? '?play' : ''}`));
  await cache.add(OFFLINE.icon);
}

/** A device that has the page for play keeps it up to date. Tabs take turns, so that none removes another's files. */
export async function renewCopies(wantsPlay: boolean): Promise<void> {
  await navigator.locks.request(PLAY_CACHE, async () => {
    try {
      // In development a file's name outlives its content.
      if (process.env.NODE_ENV === 'production' && (wantsPlay || (await caches.has(PLAY_CACHE))))
        await copyPlayPage();
    } finally {
      await copyOfflinePage();
    }
  });
}
