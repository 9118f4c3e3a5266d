import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/moderation/silences/{userId}', {
  PUT: ({ runtime, userId, params, input }) =>
    runtime.moderation.sanctions.silence(userId, params.userId, input),
  DELETE: ({ runtime, userId, params }) => runtime.moderation.sanctions.unsilence(userId, params.userId),
});
