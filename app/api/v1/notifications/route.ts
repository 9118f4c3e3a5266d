import { readInbox } from '@/lib/server/people/inbox/inbox';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/notifications', {
  GET: ({ runtime, userId }) => readInbox(runtime.db, userId),
});
