import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Hero } from '@/components/lobby/hero';
import { Lobby } from '@/components/lobby/lobby';
import { TextLink } from '@/components/ui/text-link';
import { CATALOG } from '@/lib/protocol/catalog';
import { pageUser } from '@/lib/server/auth/page-user';
import { listLobby } from '@/lib/server/rooms/lobby';
import { sharedRuntime } from '@/lib/server/shared-runtime';

export default async function HomePage(): Promise<ReactNode> {
  const [user, t] = await Promise.all([pageUser(), getTranslations('lobby')]);
  return (
    <div className="space-y-8 px-4 pb-16 sm:space-y-10">
      <Hero />

      <Lobby initial={await listLobby(sharedRuntime(), user?.id ?? null)} catalog={CATALOG} />
      <p className="text-center text-sm">
        <TextLink href="/docs/bots">{t('apis')}</TextLink>
      </p>
    </div>
  );
}
