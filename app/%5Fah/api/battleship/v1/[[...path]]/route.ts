import { battleshipApi } from '@/lib/server/api/classic/battleship/api';
import { classicRoute } from '@/lib/server/api/classic/common/adapter';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';

const handle = classicRoute(battleshipApi, sharedRuntime);

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
