import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/players/{name}/versus/{opponent}', {
  GET: ({ runtime, params }) => runtime.profiles.headToHead(params.name, params.opponent),
});
