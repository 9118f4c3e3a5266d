import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/rooms/{id}/removed', {
  GET: ({ runtime, params, userId }) => runtime.lobby.audiences.removed(params.id, userId),
});
