import { ok } from '@/lib/protocol/refusal';
import { respondWithLines } from '@/lib/server/api/http/respond';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/stream', {
  GET: ({ runtime, session, request }) =>
    ok(
      respondWithLines(
        runtime.drain.stream(request.signal, (signal) => runtime.streams.follow(session, signal)),
      ),
    ),
});
