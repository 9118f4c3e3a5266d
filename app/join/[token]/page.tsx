import type { Metadata } from 'next';
import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { RegisterForm } from '@/components/account/entry-forms';
import { EntryPage } from '@/components/account/entry-page';
import { DeadEnd } from '@/components/ui/dead-end';
import { LogoOf } from '@/components/ui/logo';
import { TextLink } from '@/components/ui/text-link';
import { MAX_NAME_LENGTH } from '@/lib/protocol/limits';
import { SIGN_IN_PATH } from '@/lib/protocol/links';
import { isRegistered } from '@/lib/protocol/user';
import { pageUser } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';
import { problemOf } from '@/lib/server/platform/language/wording';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('account.join'))('page'), robots: { index: false } };
}

async function JoinPage({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const { invitations, face } = pageRuntime();
  const [{ token }, user, t] = await Promise.all([params, pageUser(), getTranslations('account')]);
  if (user && isRegistered(user))
    return <DeadEnd title={t('join.member.title')} text={t('join.member.text', { name: user.name })} />;
  const invitation = await invitations.find(token);
  if (!invitation.ok)
    return <DeadEnd title={t('join.dead')} text={problemOf(invitation, await getLocale()).detail} />;

  const { name: site, logo, welcome } = await face.read();
  const meantFor = invitation.value.name ?? user?.name ?? '';
  const title = (
    <span className="flex items-center gap-3">
      <LogoOf logo={logo} className="size-14 shrink-0" />
      {t('join.title', { site })}
    </span>
  );
  return (
    <EntryPage
      title={title}
      text={welcome || t('join.text')}
      footer={<TextLink href={SIGN_IN_PATH}>{t('signIn.title')}</TextLink>}
    >
      <RegisterForm invitation={token} name={meantFor.length > MAX_NAME_LENGTH ? '' : meantFor} next="/" />
    </EntryPage>
  );
}

export default withMessages('/join/[token]', JoinPage);
