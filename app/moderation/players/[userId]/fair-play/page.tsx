import { Scale } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { forModerators } from '@/app/moderation/for-moderators';
import { withMessages } from '@/app/with-messages';
import { FairPlayView } from '@/components/games/reversi/coach/fair-play-view';
import { ModerationPage } from '@/components/moderation/moderation-page';
import { PlayerCard } from '@/components/moderation/player-card';
import { SourcesCard } from '@/components/moderation/sources-card';
import { EmptyNote } from '@/components/ui/page';
import { found, titled } from '@/lib/server/api/pages/pages';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export const generateMetadata = titled('menu.moderation');

async function FairPlayPage({ params }: { params: Promise<{ userId: string }> }): Promise<ReactNode> {
  const [{ userId }, t] = await Promise.all([params, getTranslations('fairPlay')]);
  const { moderation, coach, now } = pageRuntime();
  const player = found(await moderation.files.read(userId));
  const sample = found(await coach.fairPlay.sample(userId));
  const { sources } = found(await moderation.files.ratingSources(userId));
  return (
    <ModerationPage section="players">
      <PlayerCard player={player} tab="fairPlay" now={now()} />
      {sample.games.length === 0 ? (
        <EmptyNote Icon={Scale}>{t('noGames')}</EmptyNote>
      ) : (
        <FairPlayView {...sample} />
      )}
      {sources.map((each) => (
        <SourcesCard key={each.game} sources={each} />
      ))}
    </ModerationPage>
  );
}

export default withMessages('/moderation/players/[userId]/fair-play', forModerators(FairPlayPage));
