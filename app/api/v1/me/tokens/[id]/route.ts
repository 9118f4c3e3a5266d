import { emptySchema } from '@/lib/protocol/requests';
import { revokeToken } from '@/lib/server/features/accounts/tokens';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  DELETE: userRoute(
    { summary: 'Revoke a token, and close what it has open.', input: emptySchema, status: 204 },
    ({ runtime, userId, params }) => revokeToken(runtime, userId, params.id),
  ),
});
