/** Shows web pushes, and what `offline-copy.ts` has stored in place of what cannot be fetched. */
import { LOCAL_PLAY_PATH } from '../protocol/links';
import type { PushPayload } from '../protocol/notifications';
import { BUILT_FILES, OFFLINE } from './offline-files';

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript's own types for workers cannot share a project with those of the DOM. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { openWindow(path: string): Promise<unknown>; claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall: (event: Extendable) => void;
  onactivate: (event: Extendable) => void;
  onfetch: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void;
  onpush: (event: Extendable & { data: { json(): PushPayload } }) => void;
  onnotificationclick: (event: Extendable & { notification: Notification }) => void;
};

/** On a network that is this slow to answer, a game that needs none starts without it. */
const PATIENCE_MS = 4000;
/** The home page waits as long as a call of the API does, so a network that is of any use is not given up. */
const HOME_PATIENCE_MS = 10_000;
const TOO_MANY_REQUESTS = 429;
const SERVER_FAULT = 500;

function stored(path: string): Promise<Response | undefined> {
  return caches.match(path, { ignoreVary: true });
}

function fetchOr(request: Request, path: string): Promise<Response> {
  return fetch(request).catch(async () => (await stored(path)) ?? Response.error());
}

function fetchWithin(request: Request, ms: number): Promise<Response | undefined> {
  return Promise.race([
    fetch(request).catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, ms)),
  ]);
}

function isServed({ status }: Response): boolean {
  return status < SERVER_FAULT && status !== TOO_MANY_REQUESTS;
}

async function playPage(request: Request): Promise<Response> {
  const copy = await stored(LOCAL_PLAY_PATH);
  if (!copy) return fetchOr(request, OFFLINE.page);
  const response = await fetchWithin(request, PATIENCE_MS);
  return response && isServed(response) ? response : copy;
}

/** An installed app starts here and has no address bar, so the offline page's link is its only way to the stored game. */
async function homePage(request: Request): Promise<Response> {
  const standIn = (await stored(LOCAL_PLAY_PATH)) && (await stored(OFFLINE.page));
  if (!standIn) return fetchOr(request, OFFLINE.page);
  const response = await fetchWithin(request, HOME_PATIENCE_MS);
  if (response && isServed(response)) return response;
  // It tries again by itself, if the page that it replaces would have.
  const headers = new Headers(standIn.headers);
  const refresh = response?.headers.get('refresh');
  if (refresh) headers.set('refresh', refresh);
  return new Response(standIn.body, { headers });
}

function page(request: Request, path: string): Promise<Response> {
  if (path === LOCAL_PLAY_PATH) return playPage(request);
  return path === '/' ? homePage(request) : fetchOr(request, OFFLINE.page);
}

async function builtFile(request: Request, path: string): Promise<Response> {
  const response = (await stored(path)) ?? (await fetch(request));
  // A worker takes its address from its response if that has one, and would lose the part that names its code.
  return request.destination === 'worker' ? new Response(response.body, response) : response;
}

self.oninstall = (event): void => event.waitUntil(self.skipWaiting());

self.onactivate = (event): void => event.waitUntil(self.clients.claim());

self.onfetch = (event): void => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === 'navigate') event.respondWith(page(request, pathname));
  else if (pathname === OFFLINE.icon) event.respondWith(fetchOr(request, OFFLINE.icon));
  else if (pathname.startsWith(BUILT_FILES)) event.respondWith(builtFile(request, pathname));
};

/* eslint-disable baseline/use-baseline -- only a browser that has web push sends these events */
self.onpush = (event): void => {
  const { title, path, topic, icon = '/icons/192.png' } = event.data.json();
  const options = { tag: topic, renotify: true, data: path, icon };
  event.waitUntil(self.registration.showNotification(title, options));
};

self.onnotificationclick = (event): void => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data as string));
};
