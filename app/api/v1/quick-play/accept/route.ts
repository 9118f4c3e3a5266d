import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/quick-play/accept', {
  POST: ({ runtime, userId }) => runtime.matchmaking.quickPlay.accept(userId),
});
