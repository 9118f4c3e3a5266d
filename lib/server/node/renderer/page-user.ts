import { headers } from 'next/headers';
import { cache } from 'react';
import { OFFLINE_COPY_HEADER } from '../../../protocol/offline-copy';
import type { User } from '../../../protocol/resources';
import { cookieSecret } from '../../api/auth/session-cookie';
import type { Session } from '../../people/sessions/sessions';
import { pageRuntime } from './page-runtime';

export async function isOfflineCopy(): Promise<boolean> {
  return (await headers()).has(OFFLINE_COPY_HEADER);
}

export const pageSession = cache(async (): Promise<Session | null> => {
  if (await isOfflineCopy()) return null;
  const secret = await cookieSecret(pageRuntime(), await headers());
  return secret === undefined ? null : pageRuntime().browsers.visit(secret);
});

/** Who a page is being rendered for, looked up once a request. */
const pageReader = cache(async (): Promise<{ user: User; isModerator: boolean } | null> => {
  const session = await pageSession();
  return session && pageRuntime().users.getWithRole(session.userId);
});

export async function pageUser(): Promise<User | null> {
  return (await pageReader())?.user ?? null;
}

export async function isPageForModerator(): Promise<boolean> {
  return (await pageReader())?.isModerator ?? false;
}
