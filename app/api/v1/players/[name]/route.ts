import { readProfile } from '@/lib/server/features/profiles/profile';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/players/{name}', {
  GET: ({ runtime, params }) => readProfile(runtime, params.name),
});
