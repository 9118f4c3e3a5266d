import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { ResetForm } from '@/components/account/entry-forms';
import { EntryPage } from '@/components/account/entry-page';
import { TextLink } from '@/components/ui/text-link';
import { RESET_PATH } from '@/lib/protocol/links';
import { titled } from '@/lib/server/api/pages/pages';

export const generateMetadata = titled('account.reset.title');

async function ResetPage({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const t = await getTranslations('account.reset');
  return (
    <EntryPage
      title={t('title')}
      text={t('text')}
      footer={<TextLink href={RESET_PATH}>{t('again')}</TextLink>}
    >
      <ResetForm token={(await params).token} />
    </EntryPage>
  );
}

export default withMessages('/reset/[token]', ResetPage);
