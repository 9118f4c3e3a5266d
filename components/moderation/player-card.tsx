import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { fairPlayPath, historyPath } from '@/lib/protocol/links';
import type { PlayerFile } from '@/lib/protocol/moderation';
import { PlayerName } from '../players/player-name';
import { Card } from '../ui/card';
import { LinkTabs } from '../ui/link-tabs';
import { PlayerFacts } from './player-facts';
import { SanctionButtons } from './sanction-buttons';

/** The head of both pages about a player. */
export function PlayerCard({
  player,
  tab,
  now,
}: {
  player: PlayerFile;
  tab: 'history' | 'fairPlay';
  now: number;
}): ReactNode {
  const t = useTranslations('moderation.player');
  return (
    <>
      <Card className="space-y-3 p-4">
        <div>
          <h2 className="font-display text-2xl font-semibold wrap-anywhere">
            <PlayerName user={player} className="underline decoration-edge underline-offset-4" />
          </h2>
          <PlayerFacts player={player} now={now} />
        </div>
        {player.isModerator ? (
          <p className="text-sm">{t('colleague')}</p>
        ) : (
          <SanctionButtons player={player} />
        )}
      </Card>
      <LinkTabs
        label={player.name}
        tabs={[
          { href: historyPath(player.id), name: t('history'), isCurrent: tab === 'history' },
          { href: fairPlayPath(player.id), name: t('fairPlay'), isCurrent: tab === 'fairPlay' },
        ]}
      />
    </>
  );
}
