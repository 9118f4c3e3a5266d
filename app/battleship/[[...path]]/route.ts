import { classicRoute } from '@/lib/server/api/classic/common/adapter';
import { soloApi } from '@/lib/server/api/classic/solo/api';

const handle = classicRoute(soloApi);

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
