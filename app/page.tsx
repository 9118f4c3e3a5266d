import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { Lobby } from '@/components/lobby/lobby';
import { TodayShelf } from '@/components/puzzles/today/today-shelf';
import { TextLink } from '@/components/ui/text-link';
import { FIRST_OWN, topOfLobby } from '@/lib/client/lobby-feed';
import { CATALOG } from '@/lib/protocol/catalog';
import { LEARN_PATH, TOURNAMENTS_PATH } from '@/lib/protocol/links';
import { pageUser } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

async function HomePage(): Promise<ReactNode> {
  const [user, t] = await Promise.all([pageUser(), getTranslations('lobby')]);
  const userId = user?.id ?? null;
  const lobby = topOfLobby(await pageRuntime().lobby.read(userId, FIRST_OWN), userId);
  return (
    <div className="space-y-10 px-4 pb-12 tall:pt-3">
      <Lobby initial={lobby} now={pageRuntime().now()} catalog={CATALOG} today={<TodayShelf />} />
      <p className="flex flex-wrap justify-center gap-x-6 gap-y-3 border-t border-line pt-6 text-sm">
        <TextLink href={TOURNAMENTS_PATH}>{t('tournaments')}</TextLink>
        <TextLink href={LEARN_PATH}>{t('manual')}</TextLink>
        <TextLink href="/docs/bots">{t('apis')}</TextLink>
        <TextLink href="/reference">{t('reference')}</TextLink>
      </p>
    </div>
  );
}

export default withMessages('/', HomePage);
