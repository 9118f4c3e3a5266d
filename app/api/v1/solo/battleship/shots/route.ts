import { fireSolo } from '@/lib/server/features/solo/site-solo';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/solo/battleship/shots', {
  POST: ({ runtime, userId, input }) => fireSolo(runtime, userId, input.cell),
});
