import { mapResult } from '@/lib/protocol/refusal';
import { addressOf } from '@/lib/server/api/http/forwarded';
import { networkOf } from '@/lib/server/platform/base/network';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/matches/{id}', {
  GET: async ({
    runtime: { drain, longPolls, matches },
    params: { id },
    userId,
    input: { after },
    request,
  }) => {
    const found =
      after === undefined
        ? matches.get(id, userId)
        : longPolls.hold(userId ?? networkOf(addressOf(request.headers)), () =>
            drain.wait(request.signal, (signal) => matches.getAfter(id, userId, after, signal)),
          );
    return mapResult(await found, (match) => ({ match }));
  },
});
