import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/moderation/bans/{userId}', {
  PUT: ({ runtime, userId, params, input }) => runtime.moderation.sanctions.ban(userId, params.userId, input),
  DELETE: ({ runtime, userId, params, input }) =>
    runtime.moderation.sanctions.unban(userId, params.userId, input.reason),
});
