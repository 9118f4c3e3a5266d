import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { RegisterForm } from '@/components/account/entry-forms';
import { EntryPage } from '@/components/account/entry-page';
import { ProviderButtons } from '@/components/account/provider-buttons';
import { DeadEnd } from '@/components/ui/dead-end';
import { TextLink } from '@/components/ui/text-link';
import { MOST_GUEST_POINTS } from '@/lib/protocol/limits';
import { SETTINGS_PATH, signInPath } from '@/lib/protocol/links';
import { isRegistered } from '@/lib/protocol/user';
import { offeredProviders } from '@/lib/server/api/auth/providers';
import { titled, type SearchParams } from '@/lib/server/api/pages/pages';
import { pageUser } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';
import { returnPath } from '@/lib/server/api/pages/return-path';

export const generateMetadata = titled('account.register.title');

async function RegisterPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactNode> {
  const [user, t] = await Promise.all([pageUser(), getTranslations('account')]);
  if (user && isRegistered(user)) redirect(SETTINGS_PATH);
  if (pageRuntime().access === 'members')
    return <DeadEnd title={t('register.title')} text={t('join.needed')} />;
  const next = returnPath((await searchParams).next);
  return (
    <EntryPage
      title={t('register.title')}
      text={t('register.text', { most: MOST_GUEST_POINTS })}
      footer={<TextLink href={signInPath(next)}>{t('signIn.title')}</TextLink>}
    >
      <RegisterForm name={user?.name} next={next} />
      <ProviderButtons providers={offeredProviders(pageRuntime().oauth)} then={next} />
    </EntryPage>
  );
}

export default withMessages('/register', RegisterPage);
