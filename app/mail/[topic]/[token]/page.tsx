import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { DeadEnd } from '@/components/ui/dead-end';
import { isMailLink, mailLinkPath } from '@/lib/server/platform/mail/addresses';

interface Props {
  params: Promise<{ topic: string; token: string }>;
}

function deedOf(topic: string): 'confirm' | 'unsubscribe' {
  return topic === 'unsubscribe' ? topic : 'confirm';
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await getTranslations())(`mailPage.${deedOf((await params).topic)}.action`) };
}

export default async function MailLinkPage({ params }: Props): Promise<ReactNode> {
  const { topic, token } = await params;
  if (!isMailLink(topic)) notFound();
  const t = await getTranslations(`mailPage.${deedOf(topic)}`);
  return (
    <DeadEnd title={t('title')} text={t('text')}>
      <form method="post" action={`${mailLinkPath(topic, token)}?page`}>
        <Button type="submit">{t('action')}</Button>
      </form>
    </DeadEnd>
  );
}
