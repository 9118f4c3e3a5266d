import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/moderation/site/logo', {
  PUT: ({ runtime, userId, input }) => runtime.faceEditor.setLogo(userId, input),
  DELETE: async ({ runtime, userId }) => ok(await runtime.faceEditor.removeLogo(userId)),
});
