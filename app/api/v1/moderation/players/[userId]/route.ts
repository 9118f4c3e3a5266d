import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/moderation/players/{userId}', {
  GET: ({ runtime, userId, params }) => runtime.moderation.files.history(userId, params.userId),
  PATCH: ({ runtime, userId, params, input }) =>
    runtime.moderation.sanctions.rename(userId, params.userId, input),
});
