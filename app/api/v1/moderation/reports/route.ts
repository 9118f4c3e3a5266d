import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/moderation/reports', {
  GET: async ({ runtime, userId, input }) => ok(await runtime.reports.queue.page(userId, input)),
});
