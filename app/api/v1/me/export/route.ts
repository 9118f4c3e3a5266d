import { mapResult } from '@/lib/protocol/refusal';
import { attachment, respondWithStream } from '@/lib/server/api/http/respond';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/export', {
  GET: async ({ runtime, userId }) =>
    mapResult(await runtime.limits.consume('exports', userId), () =>
      respondWithStream(runtime.accounts.export(userId), attachment('parlor.json', 'application/json')),
    ),
});
