import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FACE_PATH, INVITATIONS_PATH, LOG_PATH, MODERATION_PATH, SIGN_UPS_PATH } from '@/lib/protocol/links';
import { LinkTabs } from '../ui/link-tabs';
import { Page } from '../ui/page';

/** The tabs, in order. Each has a name under `moderation.sections` in the messages. */
const SECTIONS = {
  reports: MODERATION_PATH,
  players: SIGN_UPS_PATH,
  invitations: INVITATIONS_PATH,
  site: FACE_PATH,
  log: LOG_PATH,
};
type Section = keyof typeof SECTIONS;

interface Props {
  section: Section;
  children: ReactNode;
}

/** The frame of every moderators' page. */
export function ModerationPage({ section: current, children }: Props): ReactNode {
  const t = useTranslations();
  return (
    <Page title={t('menu.moderation')}>
      <LinkTabs
        label={t('menu.moderation')}
        tabs={(Object.keys(SECTIONS) as Section[]).map((section) => ({
          href: SECTIONS[section],
          name: t(`moderation.sections.${section}`),
          isCurrent: section === current,
        }))}
      />
      {children}
    </Page>
  );
}
