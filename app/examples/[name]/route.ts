import { notFound } from 'next/navigation';
import { siteOf } from '@/lib/server/api/http/forwarded';
import type { Handler } from '@/lib/server/api/http/methods';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';

export const GET: Handler<{ name: string }> = async (request, { params }) =>
  (await sharedRuntime().files.exampleFile((await params).name, siteOf(request.headers))) ?? notFound();
