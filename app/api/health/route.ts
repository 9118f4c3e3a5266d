import { UNAVAILABLE } from '@/lib/server/platform/failures/refusal-for';
import { respond, respondWithProblem } from '@/lib/server/api/http/respond';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';

/** The time is only given while the database keeps taking this node's pulse. */
export async function GET(): Promise<Response> {
  try {
    await sharedRuntime().uptime.now();
    return respond({ status: 'ok' }, 200);
  } catch {
    return respondWithProblem(UNAVAILABLE);
  }
}
