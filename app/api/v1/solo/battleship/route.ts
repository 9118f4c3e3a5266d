import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/solo/battleship', {
  GET: ({ runtime, userId }) => runtime.solo.read(userId),
  POST: ({ runtime, userId }) => runtime.solo.start(userId),
});
