import { headers } from 'next/headers';
import { cache } from 'react';
import { OFFLINE_COPY_HEADER } from '../../../protocol/offline-copy';
import type { User } from '../../../protocol/resources';
import { sharedRuntime } from './shared-runtime';
import { cookieSession } from '../../api/auth/session-cookie';
import type { Session } from '../../people/sessions/sessions';

export async function isOfflineCopy(): Promise<boolean> {
  return (await headers()).has(OFFLINE_COPY_HEADER);
}

export const pageSession = cache(async (): Promise<Session | null> => {
  if (await isOfflineCopy()) return null;
  const runtime = sharedRuntime();
  const session = await cookieSession(runtime, await headers());
  if (session) runtime.presence.touch(session.userId);
  return session;
});

/** Who a page is being rendered for, looked up once a request. */
const pageReader = cache(async (): Promise<{ user: User; isModerator: boolean } | null> => {
  const session = await pageSession();
  return session && sharedRuntime().users.getWithRole(session.userId);
});

export async function pageUser(): Promise<User | null> {
  return (await pageReader())?.user ?? null;
}

export async function isPageForModerator(): Promise<boolean> {
  return (await pageReader())?.isModerator ?? false;
}
