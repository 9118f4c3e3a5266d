import { revokeToken } from '@/lib/server/features/accounts/tokens';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/tokens/{id}', {
  DELETE: ({ runtime, userId, params }) => revokeToken(runtime, userId, params.id),
});
