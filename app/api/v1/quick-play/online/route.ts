import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/quick-play/online', {
  GET: ({ runtime, userId }) => runtime.matchmaking.quickPlay.othersOnline(userId),
});
