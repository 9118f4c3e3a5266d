import { readRatings } from '@/lib/server/features/profiles/ratings';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/players/{name}/ratings/{game}', {
  GET: ({ runtime, params, input }) => readRatings(runtime.db, params, input.cursor),
});
