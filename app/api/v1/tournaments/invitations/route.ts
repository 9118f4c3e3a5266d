import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/invitations', {
  POST: ({ runtime, userId, input }) =>
    runtime.limits.within('entries', userId, () => runtime.tournaments.access.accept(input.key, userId)),
});
