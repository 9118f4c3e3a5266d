import { clearBlock, setBlock } from '@/lib/server/people/blocks/blocks';
import { dropChallenges } from '@/lib/server/features/matchmaking/challenges';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/blocks/{id}', {
  PUT: async ({ runtime, params: { id }, userId, input: { kind } }) => {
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
  DELETE: ({ runtime, params, userId }) => clearBlock(runtime.db, userId, params.id),
});
