import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/players/{name}/ratings/{game}/chart', {
  GET: ({ runtime, params }) => runtime.profiles.chart(params),
});
