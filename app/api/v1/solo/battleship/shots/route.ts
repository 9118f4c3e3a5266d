import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/solo/battleship/shots', {
  POST: ({ runtime, userId, input }) => runtime.solo.fire(userId, input.cell),
});
