import { credentialsSchema } from '@/lib/protocol/accounts';
import { guestSchema } from '@/lib/protocol/requests';
import { addressOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute } from '@/lib/server/api/rest/route';
import { localeOf } from '@/lib/server/platform/language/choice';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: publicRoute(
    { summary: 'Become a guest, with a token.', input: guestSchema, status: 201, reply: credentialsSchema },
    ({ runtime, request, input }) =>
      runtime.limits.within('guests', addressOf(request.headers), () =>
        runtime.users.createGuest(input.name, localeOf(request.headers)),
      ),
  ),
});
