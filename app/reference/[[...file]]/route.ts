import { notFound } from 'next/navigation';
import { nonceOf } from '@/lib/server/api/http/content-policy';
import type { Handler } from '@/lib/server/api/http/methods';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';

export const GET: Handler<{ file?: string[] }> = async (request, { params }) =>
  (await sharedRuntime().files.referenceFile((await params).file?.join('/'), nonceOf(request.headers))) ??
  notFound();
