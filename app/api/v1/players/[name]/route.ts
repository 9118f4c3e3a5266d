import { z } from 'zod';
import { profileSchema } from '@/lib/protocol/players';
import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute } from '@/lib/server/api/rest/route';
import { readProfile } from '@/lib/server/features/profiles/profile';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ name: string }>({
  GET: publicRoute(
    { summary: 'A player’s profile.', input: emptySchema, reply: z.object({ player: profileSchema }) },
    ({ runtime, params }) => readProfile(runtime, params.name),
  ),
});
