import { ok } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { streamEventSchema } from '@/lib/protocol/stream';
import { resource } from '@/lib/server/api/rest/resource';
import { NDJSON, respondWithLines } from '@/lib/server/api/http/respond';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute(
    {
      summary: 'Follow all your challenges and matches: one JSON event a line, without end.',
      input: emptySchema,
      reply: streamEventSchema,
      replyType: NDJSON,
    },
    ({ runtime, session, request }) =>
      ok(
        respondWithLines(
          runtime.drain.stream(request.signal, (signal) => runtime.streams.follow(runtime, session, signal)),
        ),
      ),
  ),
});
