import { classicRoute } from '@/lib/server/classic/adapter';
import { battleshipApi } from '@/lib/server/classic/battleship/api';

const handle = classicRoute(battleshipApi);

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
