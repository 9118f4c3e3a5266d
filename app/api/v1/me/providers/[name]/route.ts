import { accountReply } from '@/lib/protocol/replies';
import { emptySchema } from '@/lib/protocol/requests';
import { unlinkProvider } from '@/lib/server/features/accounts/account';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ name: string }>({
  DELETE: userRoute(
    { summary: 'Stop signing in through `github` or `google`.', input: emptySchema, reply: accountReply },
    ({ runtime, userId, params }) => unlinkProvider(runtime.db, userId, params.name),
  ),
});
