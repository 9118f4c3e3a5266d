'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { api } from '@/lib/client/api';
import type { Provider } from '@/lib/protocol/accounts';
import { SETTINGS_PATH } from '@/lib/protocol/links';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';
import { ProviderButtons } from './provider-buttons';
import { Section } from './section';
import { useSaved } from './use-saved';

export function ProviderSettings({
  offered,
  linked,
}: {
  offered: Provider[];
  linked: Provider[];
}): ReactNode {
  const t = useTranslations('account');
  const [{ run }, saved] = [useCommand(), useSaved()];
  if (offered.length + linked.length === 0) return null;
  return (
    <Section title={t('otherWays')}>
      <ProviderButtons providers={offered.filter((each) => !linked.includes(each))} then={SETTINGS_PATH} />
      {linked.map((provider) => (
        <Button
          key={provider}
          tone="quiet"
          className="w-full"
          onClick={() => void run(() => api('DELETE /me/providers/{name}', provider)).then(saved)}
        >
          {t('unlink', { provider: t(`providers.${provider}`) })}
        </Button>
      ))}
    </Section>
  );
}
