import { refuse } from '@/lib/protocol/refusal';
import { respondWithProblem } from '@/lib/server/api/http/respond';

/** Next.js gets whatever no route of the server's takes. */
function notFound(request: Request): Response {
  return respondWithProblem(refuse('route-not-found'), request);
}

export { notFound as DELETE, notFound as GET, notFound as PATCH, notFound as POST, notFound as PUT };
