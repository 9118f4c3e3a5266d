import type { User } from '../protocol/resources';

async function currentUser(): Promise<User | null> {
  const response = await fetch('/api/auth/session');
  return ((await response.json()) as { user?: User }).user ?? null;
}

async function signInAsGuest(): Promise<User | null> {
  // Only a first visit needs this code.
  const { signIn } = await import('next-auth/react');
  await signIn('guest', { redirect: false });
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
