import { readSolo, startSolo } from '@/lib/server/features/solo/site-solo';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/solo/battleship', {
  GET: ({ runtime, userId }) => readSolo(runtime, userId),
  POST: ({ runtime, userId }) => startSolo(runtime, userId),
});
