import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/puzzles/{id}/moves', {
  POST: ({ runtime, userId, params, input }) => runtime.puzzles.judge(userId, params.id, input.moves),
});
