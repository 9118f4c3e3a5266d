import { unlinkProvider } from '@/lib/server/features/accounts/account';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/providers/{name}', {
  DELETE: ({ runtime, userId, params }) => unlinkProvider(runtime.db, userId, params.name),
});
