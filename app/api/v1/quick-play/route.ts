import { ticketReply } from '@/lib/protocol/replies';
import { emptySchema, quickPlaySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';
import { joinQueue, leaveQueue, readTicket } from '@/lib/server/features/matchmaking/quick-play';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute(
    {
      summary: 'Your place in the queue. Once paired it has a room, whose match is running.',
      input: emptySchema,
      reply: ticketReply,
    },
    ({ runtime, userId }) => readTicket(runtime, userId),
  ),
  POST: userRoute(
    {
      summary: 'Queue for a rated match: people with people, and bots with bots.',
      input: quickPlaySchema,
      reply: ticketReply,
    },
    ({ runtime, userId, input }) => joinQueue(runtime, userId, input.game),
  ),
  DELETE: userRoute(
    { summary: 'Leave the queue, unless you have just been paired.', input: emptySchema, reply: ticketReply },
    ({ runtime, userId }) => leaveQueue(runtime, userId),
  ),
});
