import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { SignInForm } from '@/components/account/entry-forms';
import { EntryPage } from '@/components/account/entry-page';
import { ProviderButtons } from '@/components/account/provider-buttons';
import { TextLink } from '@/components/ui/text-link';
import { REGISTER_PATH, RESET_PATH } from '@/lib/protocol/links';
import { isRegistered } from '@/lib/protocol/user';
import { pageUser } from '@/lib/server/node/wiring/page-user';
import { offeredProviders } from '@/lib/server/api/auth/providers';
import { titled } from '@/lib/server/api/pages/pages';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';

export const generateMetadata = titled('account.signIn.title');

async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<{ error?: string }>;
}): Promise<ReactNode> {
  const [{ error }, user, t] = await Promise.all([searchParams, pageUser(), getTranslations('account')]);
  if (user && isRegistered(user) && error === undefined) redirect('/');
  const footer = (
    <>
      <TextLink href={REGISTER_PATH}>{t('register.title')}</TextLink>
      <TextLink href={RESET_PATH}>{t('forgotten.title')}</TextLink>
      <TextLink href="/">{t('signIn.asGuest')}</TextLink>
    </>
  );
  return (
    <EntryPage title={t('signIn.title')} text={user ? t('signIn.guestText') : undefined} footer={footer}>
      {error !== undefined && (
        <p role="alert" className="font-medium text-danger">
          {t(error === 'banned' ? 'signIn.banned' : 'signIn.failed')}
        </p>
      )}
      <SignInForm />
      <ProviderButtons providers={offeredProviders(sharedRuntime().oauth)} />
    </EntryPage>
  );
}

export default withMessages('/sign-in', SignInPage);
