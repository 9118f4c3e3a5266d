import { ok } from '@/lib/protocol/refusal';
import { languageSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute } from '@/lib/server/api/rest/route';
import { switchLanguage } from '@/lib/server/api/auth/language';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  PUT: publicRoute(
    {
      summary: 'Choose the language of this browser, and of the caller’s mail and pushes.',
      input: languageSchema,
      status: 204,
    },
    async ({ runtime, userId, input }) => ok(await switchLanguage(runtime.db, userId, input.locale)),
  ),
});
