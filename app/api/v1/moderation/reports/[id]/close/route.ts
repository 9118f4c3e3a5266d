import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/moderation/reports/{id}/close', {
  POST: ({ runtime, userId, params, input }) => runtime.reports.queue.close(userId, params.id, input.outcome),
});
