import { mapResult } from '@/lib/protocol/refusal';
import { addressOf } from '@/lib/server/api/http/forwarded';
import { download } from '@/lib/server/api/http/respond';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/games', {
  async GET({ runtime: { coach, tournaments }, request, params, input: { format } }) {
    const games = await tournaments.archive.games(params.id);
    if (!games.ok) return games;
    const { pages, ...file } = games.value;
    return mapResult(
      await coach.exports.ofMatches(addressOf(request.headers), { ...file, format }, pages),
      download,
    );
  },
});
