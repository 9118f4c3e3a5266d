import { Inbox } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { forModerators } from '@/app/moderation/for-moderators';
import { withMessages } from '@/app/with-messages';
import { ModerationPage } from '@/components/moderation/moderation-page';
import { ReportCard } from '@/components/moderation/report-card';
import { FollowQueue } from '@/components/moderation/report-controls';
import { EmptyNote } from '@/components/ui/page';
import { Pager } from '@/components/ui/pager';
import { SectionHead } from '@/components/ui/section-head';
import { TextLink } from '@/components/ui/text-link';
import { MODERATION_PATH, withQuery } from '@/lib/protocol/links';
import { parse } from '@/lib/protocol/parse';
import { reportQuerySchema } from '@/lib/protocol/reports';
import { found, titled, type SearchParams } from '@/lib/server/api/pages/pages';
import { pageUser } from '@/lib/server/node/renderer/page-user';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export const generateMetadata = titled('menu.moderation');

async function ReportsPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactNode> {
  const [moderator, t] = await Promise.all([pageUser(), getTranslations('moderation.queue')]);
  const { status, cursor } = found(parse(reportQuerySchema, await searchParams));
  const runtime = pageRuntime();
  const { reports, next } = await runtime.reports.queue.page(moderator?.id ?? notFound(), { status, cursor });
  const other = status === 'open' ? 'closed' : 'open';
  return (
    <ModerationPage section="reports">
      <FollowQueue />
      <SectionHead title={t(`${status}.title`)}>
        <TextLink href={withQuery(MODERATION_PATH, { status: other })}>{t(`${other}.title`)}</TextLink>
      </SectionHead>
      {reports.length === 0 && <EmptyNote Icon={Inbox}>{t(`${status}.empty`)}</EmptyNote>}
      {reports.map((report) => (
        <ReportCard key={report.id} report={report} now={runtime.now()} />
      ))}
      <Pager
        hrefOf={(at) => withQuery(MODERATION_PATH, { status, cursor: at })}
        isFirst={cursor === undefined}
        next={next}
      />
    </ModerationPage>
  );
}

export default withMessages('/moderation', forModerators(ReportsPage));
