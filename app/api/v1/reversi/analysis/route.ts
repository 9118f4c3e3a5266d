import { analysisRequestSchema } from '@/lib/server/analysis/schemas';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: userRoute({ input: analysisRequestSchema }, ({ runtime, userId, input, request }) =>
    runtime.analyst.analyse(userId, input, request.signal),
  ),
});
