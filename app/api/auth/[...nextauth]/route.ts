import { authHandler } from '@/lib/server/api/auth/handler';
import { onlyMethods } from '@/lib/server/api/http/methods';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';

const handle = authHandler(sharedRuntime);

export const { DELETE, GET, PATCH, POST, PUT } = onlyMethods({ GET: handle, POST: handle });
