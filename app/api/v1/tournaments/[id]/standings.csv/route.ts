import { mapResult } from '@/lib/protocol/refusal';
import { download } from '@/lib/server/api/http/respond';
import { standingsFile } from '@/lib/server/features/tournaments/standings-file';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/standings.csv', {
  GET: async ({ runtime, params }) =>
    mapResult(await runtime.tournaments.board(params.id), (board) => download(standingsFile(board))),
});
