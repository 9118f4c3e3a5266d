import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/rooms/{id}/company', {
  GET: ({ runtime, params }) => runtime.lobby.audiences.read(params.id),
  POST: ({ runtime, params, userId }) => runtime.lobby.audiences.enter(params.id, userId),
});
