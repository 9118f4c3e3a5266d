import { markReadSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';
import { markRead } from '@/lib/server/notifications/inbox';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: userRoute({ input: markReadSchema }, ({ runtime, userId, input }) =>
    markRead(runtime.db, userId, input.ids),
  ),
});
