import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/rooms/{id}/chat', {
  GET: ({ runtime, params, userId, input }) => runtime.chat.read({ roomId: params.id }, userId, input),
  POST: ({ runtime, params, userId, input }) =>
    runtime.limits.within('chat', userId, () => runtime.chat.say({ roomId: params.id }, userId, input.text)),
});
