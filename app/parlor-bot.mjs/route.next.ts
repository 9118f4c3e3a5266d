import { siteOf } from '@/lib/server/api/http/forwarded';
import type { Handler } from '@/lib/server/api/http/methods';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export const GET: Handler = (request) => pageRuntime().files.kitFile(siteOf(request.headers));
