import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { ForgottenForm } from '@/components/account/entry-forms';
import { EntryPage } from '@/components/account/entry-page';
import { titled } from '@/lib/server/api/pages/pages';

export const generateMetadata = titled('account.forgotten.title');

async function ForgottenPage(): Promise<ReactNode> {
  const t = await getTranslations('account.forgotten');
  return (
    <EntryPage title={t('title')} text={t('text')}>
      <ForgottenForm />
    </EntryPage>
  );
}

export default withMessages('/reset', ForgottenPage);
