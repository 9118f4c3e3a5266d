import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/bots/{id}', {
  DELETE: ({ runtime, userId, params }) => runtime.accounts.bots.delete(userId, params.id),
});
