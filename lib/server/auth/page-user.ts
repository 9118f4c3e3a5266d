import { headers } from 'next/headers';
import { cache } from 'react';
import type { User } from '../../protocol/resources';
import { sharedRuntime } from '../shared-runtime';
import { cookieUser } from './session-cookie';

/** Who a page is being rendered for, looked up once a request. */
export const pageUser = cache(async (): Promise<User | null> => {
  const requestHeaders = await headers();
  const runtime = sharedRuntime();
  const userId = await cookieUser(runtime, requestHeaders);
  if (userId !== null) runtime.presence.touch(userId);
  return userId === null ? null : runtime.users.get(userId);
});
