import { enterRoom, readCompany } from '@/lib/server/play/rooms/company';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/rooms/{id}/company', {
  GET: ({ runtime, params }) => readCompany(runtime, params.id),
  POST: ({ runtime, params, userId }) => enterRoom(runtime, params.id, userId),
});
