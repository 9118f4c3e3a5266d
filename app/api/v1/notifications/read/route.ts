import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/notifications/read', {
  POST: ({ runtime, userId, input }) => runtime.inboxes.markRead(userId, input.ids),
});
