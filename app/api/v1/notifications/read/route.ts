import { markRead } from '@/lib/server/people/inbox/inbox';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/notifications/read', {
  POST: ({ runtime, userId, input }) => markRead(runtime.db, userId, input.ids),
});
