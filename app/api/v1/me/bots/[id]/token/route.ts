import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/bots/{id}/token', {
  POST: ({ runtime, session, params }) => runtime.accounts.bots.replaceToken(session, params.id),
});
