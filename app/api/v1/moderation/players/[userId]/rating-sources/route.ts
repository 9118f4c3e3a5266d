import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/moderation/players/{userId}/rating-sources', {
  GET: ({ runtime, params }) => runtime.moderation.files.ratingSources(params.userId),
});
