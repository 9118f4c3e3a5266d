import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Prose } from '@/components/ui/prose';
import { sharedRuntime } from '@/lib/server/shared-runtime';

export default async function ManualPage({
  params,
}: {
  params: Promise<{ page: string }>;
}): Promise<ReactNode> {
  const { page } = await params;
  return <Prose html={(await sharedRuntime().readManualPage(page)) ?? notFound()} />;
}
