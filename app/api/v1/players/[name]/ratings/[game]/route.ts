import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/players/{name}/ratings/{game}', {
  GET: ({ runtime, params, input }) => runtime.profiles.ratings(params, input.cursor),
});
