import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { ResetForm } from '@/components/account/entry-forms';
import { EntryPage } from '@/components/account/entry-page';
import { buttonClass } from '@/components/ui/button';
import { DeadEnd } from '@/components/ui/dead-end';
import { Link } from '@/components/ui/link';
import { TextLink } from '@/components/ui/text-link';
import { RESET_PATH } from '@/lib/protocol/links';
import { titled } from '@/lib/server/api/pages/pages';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export const generateMetadata = titled('account.reset.title');

async function ResetPage({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const [{ token }, t] = await Promise.all([params, getTranslations()]);
  const checked = await pageRuntime().accounts.passwords.checkReset(token);
  if (!checked.ok && checked.code === 'holds-secrets')
    return <DeadEnd title={t('account.reset.notNow')} text={t('errors.holds-secrets')} />;
  if (!checked.ok) {
    return (
      <DeadEnd title={t('account.reset.dead')} text={t('errors.link-expired')}>
        <Link href={RESET_PATH} className={buttonClass('primary')}>
          {t('account.reset.again')}
        </Link>
      </DeadEnd>
    );
  }
  return (
    <EntryPage
      title={t('account.reset.title')}
      text={t('account.reset.text')}
      footer={<TextLink href={RESET_PATH}>{t('account.reset.again')}</TextLink>}
    >
      <ResetForm token={token} />
    </EntryPage>
  );
}

export default withMessages('/reset/[token]', ResetPage);
