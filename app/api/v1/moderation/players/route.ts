import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/moderation/players', {
  GET: async ({ runtime, input }) => ok(await runtime.moderation.files.signUps(input)),
});
