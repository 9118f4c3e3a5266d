import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/players/{name}/matches', {
  GET: ({ runtime, params, input }) => runtime.profiles.pastMatches(params.name, input),
});
