import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { DeadEnd } from '@/components/ui/dead-end';

const OUTCOMES = ['confirmed', 'unsubscribed', 'unknown'] as const;

export default async function MailPage({
  params,
}: {
  params: Promise<{ outcome: string }>;
}): Promise<ReactNode> {
  const { outcome } = await params;
  const t = await getTranslations(`mailPage.${OUTCOMES.find((each) => each === outcome) ?? notFound()}`);
  return <DeadEnd title={t('title')} text={t('text')} />;
}
