import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { DeadEnd } from '@/components/ui/dead-end';
import { Link } from '@/components/ui/link';
import { SETTINGS_PATH } from '@/lib/protocol/links';
import { MAIL_OUTCOMES } from '@/lib/server/features/accounts/mail-links';
import { pageSite } from '@/lib/server/node/renderer/page-site';

export default async function MailPage({
  params,
}: {
  params: Promise<{ topic: string }>;
}): Promise<ReactNode> {
  const { topic } = await params;
  const t = await getTranslations(`mailPage.${MAIL_OUTCOMES.find((each) => each === topic) ?? notFound()}`);
  const menu = await getTranslations('menu');
  const { name: site } = await pageSite();
  return (
    <DeadEnd title={t('title', { site })} text={t('text', { site })}>
      {topic === 'confirmed-quietly' && (
        <Link href={SETTINGS_PATH} className={buttonClass('primary')}>
          {menu('settings')}
        </Link>
      )}
    </DeadEnd>
  );
}
