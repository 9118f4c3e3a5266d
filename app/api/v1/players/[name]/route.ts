import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { publicRoute } from '@/lib/server/http/route';
import { readProfile } from '@/lib/server/players/profile';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ name: string }>({
  GET: publicRoute({ input: emptySchema }, ({ runtime, params }) => readProfile(runtime, params.name)),
});
