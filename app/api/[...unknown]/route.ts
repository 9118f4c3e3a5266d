import { refuse } from '@/lib/protocol/refusal';
import { respondWithProblem } from '@/lib/server/http/respond';

function notFound(): Response {
  return respondWithProblem(refuse('route-not-found'));
}

export { notFound as DELETE, notFound as GET, notFound as PATCH, notFound as POST, notFound as PUT };
