import { notFound } from 'next/navigation';
import { nonceOf } from '@/lib/server/api/http/content-policy';
import type { Handler } from '@/lib/server/api/http/methods';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export const GET: Handler<{ file?: string[] }> = async (request, { params }) =>
  (await pageRuntime().files.referenceFile((await params).file?.join('/'), nonceOf(request.headers))) ??
  notFound();
