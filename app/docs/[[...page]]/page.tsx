import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { Prose } from '@/components/ui/prose';
import { siteOf } from '@/lib/server/api/http/forwarded';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

interface Props {
  params: Promise<{ page?: string[] }>;
}

const TO_INDEX = '<p><a href="/docs">Manual</a></p>';

const findPage = cache(
  async (name?: string): Promise<string> =>
    (await pageRuntime().files.readManualPage(name, siteOf(await headers()))) ?? notFound(),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: /<h1[^>]*>(.*)<\/h1>/.exec(await findPage((await params).page?.join('/')))?.[1] };
}

export default async function ManualPage({ params }: Props): Promise<ReactNode> {
  const name = (await params).page?.join('/');
  return <Prose html={(name ? TO_INDEX : '') + (await findPage(name))} />;
}
