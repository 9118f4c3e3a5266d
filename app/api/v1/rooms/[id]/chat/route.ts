import { readChat, say } from '@/lib/server/features/chat/chat';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/rooms/{id}/chat', {
  GET: ({ runtime, params, userId }) => readChat(runtime, params.id, userId),
  POST: ({ runtime, params, userId, input }) =>
    runtime.limits.within('chat', userId, () => say(runtime, params.id, userId, input.text)),
});
