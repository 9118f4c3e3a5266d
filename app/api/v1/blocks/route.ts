import { emptySchema } from '@/lib/protocol/requests';
import { listBlocks } from '@/lib/server/chat/blocks';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute({ input: emptySchema }, ({ runtime, userId }) => listBlocks(runtime.db, userId)),
});
