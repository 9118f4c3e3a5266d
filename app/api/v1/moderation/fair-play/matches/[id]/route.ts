import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/moderation/fair-play/matches/{id}', {
  POST: ({ runtime, userId, params }) => runtime.coach.fairPlay.advance(userId, params.id),
});
