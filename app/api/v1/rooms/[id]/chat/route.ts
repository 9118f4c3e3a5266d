import { z } from 'zod';
import { chatSchema, emptySchema } from '@/lib/protocol/requests';
import { chatMessageSchema } from '@/lib/protocol/social';
import { readChat, say } from '@/lib/server/features/chat/chat';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  GET: userRoute(
    {
      summary: 'The last 50 messages that you may read.',
      input: emptySchema,
      reply: z.object({ messages: z.array(chatMessageSchema) }),
    },
    ({ runtime, params, userId }) => readChat(runtime, params.id, userId),
  ),
  POST: userRoute(
    {
      summary: 'Say something in a room.',
      input: chatSchema,
      status: 201,
      reply: z.object({ message: chatMessageSchema }),
    },
    ({ runtime, params, userId, input }) =>
      runtime.limits.within('chat', userId, () => say(runtime, params.id, userId, input.text)),
  ),
});
