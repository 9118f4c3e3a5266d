import { classicRoute } from '@/lib/server/api/classic/common/adapter';
import { soloApi } from '@/lib/server/api/classic/solo/api';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';

const handle = classicRoute(soloApi, sharedRuntime);

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
