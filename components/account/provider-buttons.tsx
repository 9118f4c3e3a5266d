'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { signInThrough } from '@/lib/client/sign-in';
import type { Provider } from '@/lib/protocol/accounts';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';

export function ProviderButtons({ providers, then }: { providers: Provider[]; then: string }): ReactNode {
  const t = useTranslations('account');
  const { run } = useCommand({ isAnonymous: true });
  return providers.map((provider) => (
    <Button
      key={provider}
      tone="quiet"
      className="w-full"
      onClick={() => void run(() => signInThrough(provider, then))}
    >
      {t('continueWith', { provider: t(`providers.${provider}`) })}
    </Button>
  ));
}
