import { pastMatchPageSchema, pastMatchQuerySchema } from '@/lib/protocol/players';
import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute } from '@/lib/server/api/rest/route';
import { listPastMatches } from '@/lib/server/play/match-state/past-matches';
import { findUser } from '@/lib/server/people/users/users';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ name: string }>({
  GET: publicRoute(
    {
      summary: 'A page of a player’s finished matches, newest first.',
      input: pastMatchQuerySchema,
      reply: pastMatchPageSchema,
    },
    async ({ runtime: { db }, params, input }) => {
      const user = await findUser(db, params.name);
      return user.ok ? ok(await listPastMatches(db, user.value.id, input)) : user;
    },
  ),
});
