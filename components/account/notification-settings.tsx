'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { useSupported } from '@/lib/client/use-supported';
import { canPush, subscribeBrowser } from '@/lib/client/web-push';
import type { Account, PushState } from '@/lib/protocol/accounts';
import { useCommand } from '../session/use-command';
import { Toggle } from '../ui/toggle';
import { useToast } from '../ui/toast';
import { Section } from './section';
import { useSaved } from './use-saved';

function PushSwitch({ publicKey, subscribed }: PushState): ReactNode {
  const t = useTranslations('account.notifications');
  const [{ run }, toast, saved] = [useCommand(), useToast(), useSaved()];
  const [isOn, setIsOn] = useState(subscribed);
  const isPossible = useSupported(canPush, true);

  async function turnOn(): Promise<boolean> {
    const subscription = await subscribeBrowser(publicKey);
    if (!subscription) toast(t('pushRefused'));
    return subscription !== null && saved(await run(() => api('PUT /me/push', subscription))).ok;
  }
  async function change(wanted: boolean): Promise<void> {
    setIsOn(wanted);
    if (!(wanted ? await turnOn() : saved(await run(() => api('DELETE /me/push'))).ok)) setIsOn(!wanted);
  }

  if (!isPossible) return <p className="text-sm text-muted">{t('noPush')}</p>;
  return <Toggle label={t('push')} checked={isOn} onChange={(wanted) => void change(wanted)} />;
}

function MailSwitch({ byMail }: Account): ReactNode {
  const t = useTranslations('account.notifications');
  const [{ run }, saved] = [useCommand(), useSaved()];
  const [isOn, setIsOn] = useState(byMail);
  async function change(wanted: boolean): Promise<void> {
    setIsOn(wanted);
    if (!saved(await run(() => api('PATCH /me/account', { byMail: wanted }))).ok) setIsOn(!wanted);
  }
  return <Toggle label={t('mail')} checked={isOn} onChange={(wanted) => void change(wanted)} />;
}

export function NotificationSettings({
  push,
  account,
}: {
  push: PushState;
  account: Account | null;
}): ReactNode {
  const t = useTranslations('account.notifications');
  return (
    <Section title={t('title')} text={t('text')}>
      <PushSwitch {...push} />
      {account?.emailConfirmed ? (
        <MailSwitch {...account} />
      ) : (
        <p className="text-sm text-muted">{t('noMail')}</p>
      )}
    </Section>
  );
}
