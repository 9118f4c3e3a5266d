import { classicRoute } from '@/lib/server/classic/adapter';
import { soloApi } from '@/lib/server/classic/solo/api';

const handle = classicRoute(soloApi);

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
