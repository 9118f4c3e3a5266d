import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/moderation/log', {
  GET: async ({ runtime, input }) => ok(await runtime.moderationLog.page(input.cursor)),
});
