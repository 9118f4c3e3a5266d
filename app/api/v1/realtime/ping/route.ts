import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/realtime/ping', {
  POST: ({ runtime: { now, roundTrips }, userId, input: { sentAt } }) => {
    if (sentAt !== undefined) roundTrips.echo(userId, sentAt);
    return ok({ sentAt: now() });
  },
});
