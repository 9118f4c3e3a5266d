import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/puzzles/mistakes', {
  GET: ({ runtime, userId }) => runtime.puzzles.nextMistake(userId),
  POST: ({ runtime, userId, input }) => runtime.puzzles.collector.collect(userId, input.matchId),
});
