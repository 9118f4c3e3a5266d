import { blockSchema, emptySchema } from '@/lib/protocol/requests';
import { clearBlock, setBlock } from '@/lib/server/people/blocks/blocks';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';
import { dropChallenges } from '@/lib/server/features/matchmaking/challenges';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  PUT: userRoute(
    { summary: 'Mute or block a user.', input: blockSchema, status: 204 },
    async ({ runtime, params: { id }, userId, input: { kind } }) => {
      const set = await runtime.limits.within('blocks', userId, () => setBlock(runtime.db, userId, id, kind));
      if (set.ok && kind === 'block')
        await dropChallenges(runtime, {
          OR: [
            { fromId: id, toId: userId },
            { fromId: userId, toId: id },
          ],
        });
      return set;
    },
  ),
  DELETE: userRoute(
    { summary: 'Undo a mute or a block.', input: emptySchema, status: 204 },
    ({ runtime, params, userId }) => clearBlock(runtime.db, userId, params.id),
  ),
});
