import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/puzzles/{id}', {
  GET: ({ runtime, userId, params }) => runtime.puzzles.read(userId, params.id),
});
