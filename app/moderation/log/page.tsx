import type { ReactNode } from 'react';
import { forModerators } from '@/app/moderation/for-moderators';
import { withMessages } from '@/app/with-messages';
import { ActList } from '@/components/moderation/act-list';
import { ModerationPage } from '@/components/moderation/moderation-page';
import { Pager } from '@/components/ui/pager';
import { LOG_PATH, withQuery } from '@/lib/protocol/links';
import { parse } from '@/lib/protocol/parse';
import { numberedQuerySchema } from '@/lib/protocol/requests';
import { found, titled, type SearchParams } from '@/lib/server/api/pages/pages';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export const generateMetadata = titled('menu.moderation');

async function LogPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactNode> {
  const { cursor } = found(parse(numberedQuerySchema, await searchParams));
  const { moderationLog, now } = pageRuntime();
  const { acts, next } = await moderationLog.page(cursor);
  return (
    <ModerationPage section="log">
      <ActList acts={acts} now={now()} />
      <Pager
        hrefOf={(at) => withQuery(LOG_PATH, { cursor: at })}
        isFirst={cursor === undefined}
        next={next}
      />
    </ModerationPage>
  );
}

export default withMessages('/moderation/log', forModerators(LogPage));
