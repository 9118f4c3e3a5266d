import { notFound } from 'next/navigation';
import { siteOf } from '@/lib/server/api/http/forwarded';
import type { Handler } from '@/lib/server/api/http/methods';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export const GET: Handler<{ name: string }> = async (request, { params }) =>
  (await pageRuntime().files.exampleFile((await params).name, siteOf(request.headers))) ?? notFound();
