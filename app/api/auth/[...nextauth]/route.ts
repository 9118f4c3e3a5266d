import { authHandler } from '@/lib/server/api/auth/handler';
import { onlyMethods } from '@/lib/server/api/http/methods';

export const { DELETE, GET, PATCH, POST, PUT } = onlyMethods({ GET: authHandler, POST: authHandler });
