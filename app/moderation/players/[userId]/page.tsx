import { Inbox } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { forModerators } from '@/app/moderation/for-moderators';
import { withMessages } from '@/app/with-messages';
import { ActList } from '@/components/moderation/act-list';
import { ModerationPage } from '@/components/moderation/moderation-page';
import { PlayerCard } from '@/components/moderation/player-card';
import { ReportCard } from '@/components/moderation/report-card';
import { EmptyNote } from '@/components/ui/page';
import { SectionHead } from '@/components/ui/section-head';
import { found, titled } from '@/lib/server/api/pages/pages';
import { pageUser } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export const generateMetadata = titled('menu.moderation');

async function HistoryPage({ params }: { params: Promise<{ userId: string }> }): Promise<ReactNode> {
  const [{ userId }, moderator, t] = await Promise.all([
    params,
    pageUser(),
    getTranslations('moderation.player'),
  ]);
  const { moderation, now } = pageRuntime();
  const { player, isOwn, reports, acts, reportsMade } = found(
    await moderation.files.history(moderator?.id ?? notFound(), userId),
  );
  return (
    <ModerationPage section="players">
      <PlayerCard player={player} tab="history" now={now()} />
      <SectionHead title={t('reports')} />
      {reports.length === 0 && <EmptyNote Icon={Inbox}>{t(isOwn ? 'ownReports' : 'noReports')}</EmptyNote>}
      {reports.map((report) => (
        <ReportCard key={report.id} report={report} now={now()} />
      ))}
      {reportsMade.all > 0 && <p className="px-1 text-sm text-muted">{t('reportsMade', reportsMade)}</p>}
      <SectionHead title={t('acts')} />
      <ActList acts={acts} now={now()} />
    </ModerationPage>
  );
}

export default withMessages('/moderation/players/[userId]', forModerators(HistoryPage));
