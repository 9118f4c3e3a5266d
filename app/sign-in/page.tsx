import { getTranslations } from 'next-intl/server';
import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { SignInForm } from '@/components/account/entry-forms';
import { EntryPage } from '@/components/account/entry-page';
import { ForgetSite } from '@/components/account/forget-site';
import { ProviderButtons } from '@/components/account/provider-buttons';
import { ProviderError } from '@/components/account/provider-error';
import { TextLink } from '@/components/ui/text-link';
import { entryPath, REGISTER_PATH, RESET_PATH, SETTINGS_PATH, withQuery } from '@/lib/protocol/links';
import type { User } from '@/lib/protocol/resources';
import { isRegistered } from '@/lib/protocol/user';
import { pageSite } from '@/lib/server/node/renderer/page-site';
import { pageUser } from '@/lib/server/node/renderer/page-user';
import { offeredProviders } from '@/lib/server/api/auth/providers';
import { cookieSecret } from '@/lib/server/api/auth/session-cookie';
import { titled, type SearchParams } from '@/lib/server/api/pages/pages';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';
import { localeOf } from '@/lib/server/platform/language/choice';
import { problemOf } from '@/lib/server/platform/language/wording';
import { pathOf, returnPath } from '@/lib/server/api/pages/return-path';

export const generateMetadata = titled('account.signIn.title');

/** Why the reader is here, if there is more to say than the title does. `meantFor` is the user whom a mail was sent to. */
async function reasonFor(user: User | null, meantFor: unknown): Promise<string | undefined> {
  const t = await getTranslations('account.signIn');
  if (user && isRegistered(user)) return t('otherAccount', { name: user.name });
  if (meantFor !== undefined) return t('fromMail');
  if (user) return t('guestText');
  const { access, name } = await pageSite();
  if (access === 'members') return t('forMembers', { site: name });
  const hadSession = (await cookieSecret(pageRuntime(), await headers())) !== undefined;
  return hadSession ? t('signedOut') : undefined;
}

/** Why the reader was banned, by the secret that their browser still holds or that their sign-in was sent back with. */
async function banOf(notice: unknown): Promise<string | null> {
  const [runtime, sent] = [pageRuntime(), await headers()];
  const secret = typeof notice === 'string' ? notice : await cookieSecret(runtime, sent);
  const refusal = secret === undefined ? null : await runtime.accounts.banNotices.read(secret);
  return refusal && problemOf(refusal, localeOf(sent)).detail;
}

async function SignInPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactNode> {
  const [query, user, t] = await Promise.all([searchParams, pageUser(), getTranslations('account')]);
  const next = returnPath(query.next ?? pathOf(query.callbackUrl));
  const hasAccount = user !== null && isRegistered(user);
  // Someone with an account meets another site's errors only when connecting it.
  if (hasAccount && query.error !== undefined)
    redirect(withQuery(SETTINGS_PATH, { error: String(query.error) }));
  if (hasAccount && (query.user ?? user.id) === user.id) redirect(next);
  const isOpen = pageRuntime().access === 'open';
  const ban = await banOf(query.notice);
  const footer = (
    <>
      {!hasAccount && isOpen && (
        <TextLink href={entryPath(REGISTER_PATH, next)}>{t('register.title')}</TextLink>
      )}
      <TextLink href={RESET_PATH}>{t('forgotten.title')}</TextLink>
      {(hasAccount || isOpen) && (
        <TextLink href={next}>{t(hasAccount ? 'signIn.stay' : 'signIn.asGuest')}</TextLink>
      )}
    </>
  );
  return (
    <EntryPage title={t('signIn.title')} text={await reasonFor(user, query.user)} footer={footer}>
      {!hasAccount && !isOpen && <ForgetSite />}
      {ban === null ? (
        <ProviderError error={query.error} />
      ) : (
        <p role="alert" className="px-1 font-medium wrap-anywhere whitespace-pre-line text-danger">
          {ban}
        </p>
      )}
      <SignInForm next={next} />
      {!hasAccount && <ProviderButtons providers={offeredProviders(pageRuntime().oauth)} then={next} />}
    </EntryPage>
  );
}

export default withMessages('/sign-in', SignInPage);
