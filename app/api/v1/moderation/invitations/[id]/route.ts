import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/moderation/invitations/{id}', {
  DELETE: ({ runtime, userId, params }) => runtime.invitations.revoke(userId, params.id),
});
