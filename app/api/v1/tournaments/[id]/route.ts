import { mapResult } from '@/lib/protocol/refusal';
import { respondWithShared } from '@/lib/server/api/http/shared-reply';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}', {
  GET: async ({ runtime, params }) =>
    mapResult(await runtime.tournaments.board(params.id), respondWithShared),
  PATCH: ({ runtime, params, userId, input }) =>
    runtime.limits.within('directing', userId, () =>
      runtime.tournaments.organiser.edit(params.id, userId, input),
    ),
  DELETE: ({ runtime, params, userId }) =>
    runtime.limits.within('directing', userId, () => runtime.tournaments.controls.cancel(params.id, userId)),
});
