import { authHandler } from '@/lib/server/api/auth/handler';
import { onlyMethods } from '@/lib/server/api/http/methods';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

const handle = authHandler(pageRuntime);

export const { DELETE, GET, PATCH, POST, PUT } = onlyMethods({ GET: handle, POST: handle });
