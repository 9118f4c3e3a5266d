import { classicRoute } from '@/lib/server/api/classic/common/adapter';
import { rpsApi } from '@/lib/server/api/classic/rps/api';

const handle = classicRoute(rpsApi);

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
