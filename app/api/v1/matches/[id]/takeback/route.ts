import { mapResult } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/matches/{id}/takeback', {
  POST: async ({ runtime, params, userId, input }) =>
    mapResult(await runtime.matches.takeBack(params.id, userId, input), ({ current }) => ({
      match: current(),
    })),
  DELETE: async ({ runtime, params, userId }) =>
    mapResult(await runtime.matches.cancelTakeback(params.id, userId), ({ current }) => ({
      match: current(),
    })),
});
