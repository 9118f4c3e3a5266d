import { ok, refuse } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/realtime/sign-in', {
  POST: ({ runtime: { pusher }, session, input }) =>
    pusher ? ok(pusher.signIn(session, input.socket_id)) : refuse('no-outside-service'),
});
