import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/moderation/fair-play/players/{userId}', {
  GET: ({ runtime, params }) => runtime.coach.fairPlay.sample(params.userId),
});
