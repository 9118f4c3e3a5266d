import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Lobby } from '@/components/lobby/lobby';
import { TextLink } from '@/components/ui/text-link';
import { CATALOG } from '@/lib/protocol/catalog';
import { pageUser } from '@/lib/server/node/wiring/page-user';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';

export default async function HomePage(): Promise<ReactNode> {
  const [user, t] = await Promise.all([pageUser(), getTranslations('lobby')]);
  return (
    <div className="space-y-10 px-4 pb-12 tall:pt-3">
      <Lobby initial={await sharedRuntime().lobby.read(user?.id ?? null)} catalog={CATALOG} />
      <p className="flex flex-wrap justify-center gap-x-6 gap-y-3 border-t border-line pt-6 text-sm">
        <TextLink href="/docs/playing">{t('manual')}</TextLink>
        <TextLink href="/docs/bots">{t('apis')}</TextLink>
        <TextLink href="/reference">{t('reference')}</TextLink>
      </p>
    </div>
  );
}
