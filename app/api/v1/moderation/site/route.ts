import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/moderation/site', {
  PATCH: async ({ runtime, userId, input }) => ok(await runtime.faceEditor.change(userId, input)),
});
