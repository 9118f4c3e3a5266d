import { classicRoute } from '@/lib/server/classic/adapter';
import { rpsApi } from '@/lib/server/classic/rps/api';

const handle = classicRoute(rpsApi);

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
