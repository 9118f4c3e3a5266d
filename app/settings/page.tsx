import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { BotSettings } from '@/components/account/bot-settings';
import { EmailSettings, PasswordSettings } from '@/components/account/credential-settings';
import { DataSettings } from '@/components/account/data-settings';
import { DeviceSettings } from '@/components/account/device-settings';
import { NotificationSettings } from '@/components/account/notification-settings';
import { ProviderError } from '@/components/account/provider-error';
import { ProviderSettings } from '@/components/account/provider-settings';
import { TokenSettings } from '@/components/account/token-settings';
import { register } from '@/components/session/register-link';
import { Page } from '@/components/ui/page';
import { SETTINGS_PATH, signInPath } from '@/lib/protocol/links';
import { offeredProviders } from '@/lib/server/api/auth/providers';
import { found, titled, type SearchParams } from '@/lib/server/api/pages/pages';
import { pageSession } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export const generateMetadata = titled('menu.settings');

async function SettingsPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactNode> {
  const { id, userId } = (await pageSession()) ?? redirect(signInPath(SETTINGS_PATH));
  const { accounts, oauth, users, webPush } = pageRuntime();
  const [t, read] = await Promise.all([getTranslations(), accounts.read(userId)]);
  const account = read.ok ? read.value.account : null;
  return (
    <Page title={t('menu.settings')}>
      <ProviderError error={(await searchParams).error} />
      {!account && (
        <p className="px-1 text-muted">
          {t.rich('account.guestText', {
            register,
          })}
        </p>
      )}
      <DeviceSettings />
      <NotificationSettings push={found(await webPush.state(id))} account={account} />
      {account && (
        <>
          <EmailSettings {...account} />
          <PasswordSettings {...account} />
          <ProviderSettings offered={offeredProviders(oauth)} linked={account.providers} />
          {(await users.get(userId)).kind === 'member' && (
            <BotSettings bots={await accounts.bots.list(userId)} />
          )}
          <TokenSettings tokens={await accounts.tokens.list(userId)} />
        </>
      )}
      <DataSettings account={account} />
    </Page>
  );
}

export default withMessages('/settings', SettingsPage);
