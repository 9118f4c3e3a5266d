import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/today/battleship', {
  GET: ({ runtime, userId, input }) => runtime.puzzles.fleet.read(userId, input.day),
});
