import { classicRoute } from '@/lib/server/api/classic/common/adapter';
import { battleshipApi } from '@/lib/server/api/classic/battleship/api';

const handle = classicRoute(battleshipApi);

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
