import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { DeadEnd } from '@/components/ui/dead-end';
import { offerOf } from '@/lib/server/features/accounts/mail-links';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';
import { isMailLink, mailLinkPath, type MailLink } from '@/lib/server/platform/mail/addresses';

interface Props {
  params: Promise<{ topic: string; token: string }>;
}

const findOffer = cache(async (topic: string, token: string): Promise<MailLink | null> =>
  isMailLink(topic) ? offerOf(sharedRuntime(), topic, token) : notFound(),
);

function deedOf(link: MailLink): Exclude<MailLink, 'verify'> {
  return link === 'verify' ? 'confirm' : link;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const [{ topic, token }, t] = await Promise.all([params, getTranslations('mailPage')]);
  const link = await findOffer(topic, token);
  return { title: link ? t(`${deedOf(link)}.action`) : t('unknown.title') };
}

export default async function MailLinkPage({ params }: Props): Promise<ReactNode> {
  const [{ topic, token }, t] = await Promise.all([params, getTranslations('mailPage')]);
  const link = await findOffer(topic, token);
  if (!link) return <DeadEnd title={t('unknown.title')} text={t('unknown.text')} />;
  const deed = deedOf(link);
  return (
    <DeadEnd title={t(`${deed}.title`)} text={t(`${deed}.text`)}>
      <form method="post" action={`${mailLinkPath(link, token)}?page`}>
        <Button type="submit">{t(`${deed}.action`)}</Button>
      </form>
    </DeadEnd>
  );
}
