import { ok } from '@/lib/protocol/refusal';
import { listLobby } from '@/lib/server/play/rooms/lobby';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/lobby', {
  GET: async ({ runtime, userId }) => ok(await listLobby(runtime, userId)),
});
