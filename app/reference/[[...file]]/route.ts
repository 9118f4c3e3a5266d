import { notFound } from 'next/navigation';
import type { Handler } from '@/lib/server/http/route';
import { sharedRuntime } from '@/lib/server/shared-runtime';

export const GET: Handler<{ file?: string[] }> = async (_request, { params }) =>
  (await sharedRuntime().referenceFile((await params).file?.join('/'))) ?? notFound();
