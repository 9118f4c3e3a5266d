import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/reversi/guard', {
  GET: ({ runtime, userId, input }) => runtime.coach.allow(userId, input),
});
