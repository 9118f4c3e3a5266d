import { ok } from '@/lib/protocol/refusal';
import { listPastMatches } from '@/lib/server/play/match-state/past-matches';
import { findUser } from '@/lib/server/people/users/users';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/players/{name}/matches', {
  GET: async ({ runtime: { db }, params, input }) => {
    const user = await findUser(db, params.name);
    return user.ok ? ok(await listPastMatches(db, user.value.id, input)) : user;
  },
});
