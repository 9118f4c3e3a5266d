import { classicRoute } from '@/lib/server/api/classic/common/adapter';
import { rpsApi } from '@/lib/server/api/classic/rps/api';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';

const handle = classicRoute(rpsApi, sharedRuntime);

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
