import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/reversi/analysis', {
  POST: ({ runtime, userId, input, request }) =>
    runtime.drain.wait(request.signal, (signal) => runtime.coach.analyse(userId, input, signal)),
});
