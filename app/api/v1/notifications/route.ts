import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/notifications', {
  GET: ({ runtime, userId }) => runtime.inboxes.read(userId),
});
