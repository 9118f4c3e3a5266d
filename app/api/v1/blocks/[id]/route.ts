import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/blocks/{id}', {
  PUT: ({ runtime, params, userId, input }) =>
    runtime.limits.within('blocks', userId, () => runtime.blocks.set(userId, params.id, input.kind)),
  DELETE: ({ runtime, params, userId }) => runtime.blocks.clear(userId, params.id),
});
