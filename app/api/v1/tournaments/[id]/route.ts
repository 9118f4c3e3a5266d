import { ok } from '@/lib/protocol/refusal';
import { respondWithShared } from '@/lib/server/api/http/shared-reply';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}', {
  async GET({ runtime, params, request }) {
    const board = await runtime.tournaments.board(params.id);
    return board.ok ? ok(await respondWithShared(board.value, request)) : board;
  },
  DELETE: ({ runtime, params, userId }) => runtime.tournaments.organiser.cancel(params.id, userId),
});
