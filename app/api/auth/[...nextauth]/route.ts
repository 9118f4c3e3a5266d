import { authHandler } from '@/lib/server/api/auth/handler';
import { resource } from '@/lib/server/api/rest/resource';

export const { DELETE, GET, PATCH, POST, PUT } = resource({ GET: authHandler, POST: authHandler });
