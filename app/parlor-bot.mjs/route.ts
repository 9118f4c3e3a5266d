import { siteOf } from '@/lib/server/api/http/forwarded';
import type { Handler } from '@/lib/server/api/http/methods';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';

export const GET: Handler = (request) => sharedRuntime().files.kitFile(siteOf(request.headers));
