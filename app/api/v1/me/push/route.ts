import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/push', {
  GET: ({ runtime, session }) => runtime.webPush.state(session.id),
  PUT: ({ runtime, session, input }) => runtime.webPush.subscribe(session.id, input),
  DELETE: ({ runtime, session }) => runtime.webPush.unsubscribe(session.id),
});
