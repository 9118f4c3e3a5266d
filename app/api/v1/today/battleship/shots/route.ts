import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/today/battleship/shots', {
  POST: ({ runtime, userId, input }) => runtime.puzzles.fleet.fire(userId, input.cell, input.day),
});
