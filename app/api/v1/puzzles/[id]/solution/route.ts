import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/puzzles/{id}/solution', {
  POST: ({ runtime, userId, params }) => runtime.puzzles.giveUp(userId, params.id),
});
