import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/providers/{name}', {
  DELETE: ({ runtime, userId, params }) => runtime.accounts.unlinkProvider(userId, params.name),
});
