import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/players/{name}/trophies', {
  GET: ({ runtime, params, input, userId }) =>
    runtime.tournaments.archive.trophies(params.name, userId, input.cursor),
});
