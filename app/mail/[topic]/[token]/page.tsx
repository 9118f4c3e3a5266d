import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { Button, buttonClass } from '@/components/ui/button';
import { DeadEnd } from '@/components/ui/dead-end';
import { Link } from '@/components/ui/link';
import { signInPath } from '@/lib/protocol/links';
import type { Offer } from '@/lib/server/features/accounts/mail-links';
import { pageSite } from '@/lib/server/node/renderer/page-site';
import { pageSession } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';
import { isMailLink, mailLinkPath, mailPagePath, type MailLink } from '@/lib/server/platform/mail/addresses';

interface Props {
  params: Promise<{ topic: string; token: string }>;
}

const findOffer = cache(async (topic: string, token: string): Promise<Offer | null> =>
  isMailLink(topic)
    ? pageRuntime().accounts.mailLinks.offer(topic, token, (await pageSession())?.userId)
    : notFound(),
);

function deedOf(link: MailLink): Exclude<MailLink, 'verify'> {
  return link === 'verify' ? 'confirm' : link;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const [{ topic, token }, t] = await Promise.all([params, getTranslations('mailPage')]);
  const offer = await findOffer(topic, token);
  return { title: offer ? t(`${deedOf(offer.link)}.action`) : t('unknown.title') };
}

export default async function MailLinkPage({ params }: Props): Promise<ReactNode> {
  const [{ topic, token }, t] = await Promise.all([params, getTranslations('mailPage')]);
  const offer = await findOffer(topic, token);
  if (!offer) return <DeadEnd title={t('unknown.title')} text={t('unknown.text')} />;
  const { link, signInAs } = offer;
  if (signInAs !== undefined)
    return (
      <DeadEnd title={t('signIn.title')} text={t('signIn.text')}>
        <Link href={signInPath(mailPagePath(link, token), signInAs)} className={buttonClass('primary')}>
          {t('signIn.action')}
        </Link>
      </DeadEnd>
    );
  const [deed, { name: site }] = [deedOf(link), await pageSite()];
  return (
    <DeadEnd title={t(`${deed}.title`, { site })} text={t(`${deed}.text`, { site })}>
      <form method="post" action={`${mailLinkPath(link, token)}?page`}>
        <Button type="submit">{t(`${deed}.action`)}</Button>
      </form>
    </DeadEnd>
  );
}
