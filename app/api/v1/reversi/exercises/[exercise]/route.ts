import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/reversi/exercises/{exercise}', {
  PUT: ({ runtime, params, userId }) => runtime.lessons.solve(userId, params.exercise),
});
