import { listBlocks } from '@/lib/server/people/blocks/blocks';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/blocks', {
  GET: ({ runtime, userId }) => listBlocks(runtime.db, userId),
});
