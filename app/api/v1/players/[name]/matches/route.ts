import { pastMatchPageSchema, pastMatchQuerySchema } from '@/lib/protocol/players';
import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/http/resource';
import { publicRoute } from '@/lib/server/http/route';
import { listPastMatches } from '@/lib/server/players/past-matches';
import { findUser } from '@/lib/server/users/users';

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
