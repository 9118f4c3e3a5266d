import { accountReply } from '@/lib/protocol/replies';
import { emptySchema } from '@/lib/protocol/requests';
import { unlinkProvider } from '@/lib/server/accounts/account';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ name: string }>({
  DELETE: userRoute(
    { summary: 'Stop signing in through `github` or `google`.', input: emptySchema, reply: accountReply },
    ({ runtime, userId, params }) => unlinkProvider(runtime.db, userId, params.name),
  ),
});
