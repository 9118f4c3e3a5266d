import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/blocks', {
  GET: async ({ runtime, userId }) => ok({ blocks: await runtime.blocks.list(userId) }),
});
