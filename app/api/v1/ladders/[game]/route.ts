import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/ladders/{game}', {
  GET: ({ runtime, params, userId }) => runtime.ladder.read(userId, params.game),
});
