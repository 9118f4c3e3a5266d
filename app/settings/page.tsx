import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { EmailSettings, PasswordSettings } from '@/components/account/credential-settings';
import { DataSettings } from '@/components/account/data-settings';
import { DeviceSettings } from '@/components/account/device-settings';
import { NotificationSettings } from '@/components/account/notification-settings';
import { ProviderSettings } from '@/components/account/provider-settings';
import { TokenSettings } from '@/components/account/token-settings';
import { register } from '@/components/session/register-link';
import { Page } from '@/components/ui/page';
import { SIGN_IN_PATH } from '@/lib/protocol/links';
import { offeredProviders } from '@/lib/server/api/auth/providers';
import { found, titled } from '@/lib/server/api/pages/pages';
import { pageSession } from '@/lib/server/node/wiring/page-user';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';

export const generateMetadata = titled('menu.settings');

async function SettingsPage(): Promise<ReactNode> {
  const { id, userId } = (await pageSession()) ?? redirect(SIGN_IN_PATH);
  const { accounts, oauth, webPush } = sharedRuntime();
  const [t, read] = await Promise.all([getTranslations(), accounts.read(userId)]);
  const account = read.ok ? read.value.account : null;
  return (
    <Page title={t('menu.settings')}>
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
          <TokenSettings tokens={await accounts.tokens.list(userId)} />
        </>
      )}
      <DataSettings account={account} />
    </Page>
  );
}

export default withMessages('/settings', SettingsPage);
