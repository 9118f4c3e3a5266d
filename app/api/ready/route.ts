import { UNAVAILABLE } from '@/lib/server/platform/failures/refusal-for';
import { respondWithProblem } from '@/lib/server/api/http/respond';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';
import { GET as health } from '../health/route';

/** Whether a load balancer should send requests here: the node is healthy, has its renderer, and has not been asked to stop. */
export async function GET(): Promise<Response> {
  return sharedRuntime().drain.isInService ? health() : respondWithProblem(UNAVAILABLE);
}
