import { SIGN_IN_PATH, signInPath } from '../protocol/links';
import type { User } from '../protocol/resources';
import { onUnknownCaller, type Reply } from './api';

const TABS = 'session';

export async function currentUser(): Promise<User | null> {
  const response = await fetch('/api/auth/session');
  return ((await response.json()) as { user?: User }).user ?? null;
}

/** Most visits need none of this code. */
export function nextAuth(): Promise<typeof import('next-auth/react')> {
  return import('next-auth/react');
}

async function signInAsGuest(): Promise<User | null> {
  await (await nextAuth()).signIn('guest', { redirect: false });
  return currentUser();
}

let signingIn: Promise<User | null> | null = null;

/** Renews the session's cookie, or signs in as a new guest. Null when that fails, and the next call tries again. */
export function ensureSession(): Promise<User | null> {
  return (signingIn ??= currentUser()
    .then((user) => user ?? signInAsGuest())
    .catch(() => null)
    .finally(() => (signingIn = null)));
}

/** Resolves once no guest is being made, whose cookie could arrive after an account's and replace it. */
export function guestSettled(): Promise<unknown> | null {
  return signingIn;
}

let isLeaving = false;

/**
 * Makes a request that changes who is signed in, or their language. Then every tab loads afresh, so none keeps the old
 * state. This one goes to `path`, if one is given.
 */
export async function leaveAfter<T>(request: () => Promise<Reply<T>>, path?: string): Promise<Reply<T>> {
  isLeaving = true;
  const reply = await request();
  isLeaving = reply.ok;
  if (reply.ok) {
    new BroadcastChannel(TABS).postMessage(path);
    if (path === undefined) location.reload();
    else location.assign(path);
  }
  return reply;
}

/** For when the server has ended this browser's session. */
export function leaveRevoked(): void {
  if (isLeaving) return;
  isLeaving = true;
  location.assign(signInPath(location.pathname + location.search));
}

/** A tab that was offline or asleep hears that its session has ended only by a refusal. Returns the function that stops. */
export function followRefusals(): () => void {
  // The refused request may have left before this browser became a guest.
  return onUnknownCaller(
    () =>
      void currentUser().then(
        (user) => user ?? leaveRevoked(),
        () => undefined,
      ),
  );
}

/** Returns the function that stops following. */
export function followOtherTabs(): () => void {
  const tabs = new BroadcastChannel(TABS);
  tabs.onmessage = ({ data }): void => {
    if (data === SIGN_IN_PATH) leaveRevoked();
    else if (!isLeaving) location.reload();
  };
  return () => tabs.close();
}
