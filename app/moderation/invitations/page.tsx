import { getTranslations } from 'next-intl/server';
import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { forModerators } from '@/app/moderation/for-moderators';
import { withMessages } from '@/app/with-messages';
import { InvitationList } from '@/components/moderation/invitation-list';
import { InviteForm } from '@/components/moderation/invite-form';
import { ModerationPage } from '@/components/moderation/moderation-page';
import { Pager } from '@/components/ui/pager';
import { addressToShare, INVITATIONS_PATH, isLoopback, withQuery } from '@/lib/protocol/links';
import { parse } from '@/lib/protocol/parse';
import { numberedQuerySchema } from '@/lib/protocol/requests';
import { siteOf } from '@/lib/server/api/http/forwarded';
import { found, titled, type SearchParams } from '@/lib/server/api/pages/pages';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export const generateMetadata = titled('moderation.sections.invitations');

async function InvitationsPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactNode> {
  const { cursor } = found(parse(numberedQuerySchema, await searchParams));
  const { access, invitations, lanUrl, now } = pageRuntime();
  const site = addressToShare(siteOf(await headers()), lanUrl);
  const [page, t] = await Promise.all([invitations.page(cursor, site.href), getTranslations('invitations')]);
  return (
    <ModerationPage section="invitations">
      {access === 'open' && <p className="px-1 text-muted">{t('openSite')}</p>}
      {isLoopback(site) && <p className="px-1 text-muted">{t('localOnly')}</p>}
      {cursor === undefined && <InviteForm />}
      <InvitationList invitations={page.invitations} now={now()} />
      <Pager
        hrefOf={(at) => withQuery(INVITATIONS_PATH, { cursor: at })}
        isFirst={cursor === undefined}
        next={page.next}
      />
    </ModerationPage>
  );
}

export default withMessages('/moderation/invitations', forModerators(InvitationsPage));
