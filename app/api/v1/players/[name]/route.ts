import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/players/{name}', {
  GET: ({ runtime, params }) => runtime.profiles.read(params.name),
});
