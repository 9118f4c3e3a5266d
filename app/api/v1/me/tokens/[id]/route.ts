import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/tokens/{id}', {
  DELETE: ({ runtime, userId, params }) => runtime.accounts.tokens.revoke(userId, params.id),
});
