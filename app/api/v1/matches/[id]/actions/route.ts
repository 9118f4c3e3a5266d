import { mapResult } from '@/lib/protocol/refusal';
import { matchReply } from '@/lib/protocol/replies';
import { actSchema } from '@/lib/protocol/requests';
import { wholeAct } from '@/lib/protocol/whole-requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  POST: userRoute(
    { summary: 'Act. With `n`, a retry counts once.', input: actSchema, reply: matchReply, whole: wholeAct },
    async ({ runtime, params, userId, input }) =>
      mapResult(await runtime.matches.act(params.id, userId, input), ({ current }) => ({ match: current() })),
  ),
});
