import { ok } from '@/lib/protocol/refusal';
import { switchLanguage } from '@/lib/server/api/auth/language';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/language', {
  PUT: async ({ runtime, userId, input }) => ok(await switchLanguage(runtime.db, userId, input.locale)),
});
