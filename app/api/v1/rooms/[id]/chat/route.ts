import { chatSchema, emptySchema } from '@/lib/protocol/requests';
import { readChat, say } from '@/lib/server/chat/chat';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  GET: userRoute({ input: emptySchema }, ({ runtime, params, userId }) =>
    readChat(runtime, params.id, userId),
  ),
  POST: userRoute({ input: chatSchema, status: 201 }, ({ runtime, params, userId, input }) =>
    runtime.limits.within('chat', userId, () => say(runtime, params.id, userId, input.text)),
  ),
});
