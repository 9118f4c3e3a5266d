import type { ReactNode } from 'react';
import { forModerators } from '@/app/moderation/for-moderators';
import { withMessages } from '@/app/with-messages';
import { AnnouncementForm, LogoForm, NameForm } from '@/components/moderation/face-forms';
import { ModerationPage } from '@/components/moderation/moderation-page';
import { titled } from '@/lib/server/api/pages/pages';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export const generateMetadata = titled('moderation.sections.site');

async function SitePage(): Promise<ReactNode> {
  const face = await pageRuntime().face.read();
  return (
    <ModerationPage section="site">
      <NameForm face={face} />
      <LogoForm face={face} />
      <AnnouncementForm face={face} />
    </ModerationPage>
  );
}

export default withMessages('/moderation/site', forModerators(SitePage));
