import { analysisRequestSchema, analysisSchema } from '@/lib/protocol/games/reversi-analysis';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: userRoute(
    {
      summary: 'The best move in a Reversi position, and its score in discs.',
      input: analysisRequestSchema,
      reply: analysisSchema,
    },
    ({ runtime, userId, input, request }) =>
      runtime.drain.wait(request.signal, (signal) => runtime.analyst.analyse(userId, input, signal)),
  ),
});
