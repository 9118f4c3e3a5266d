'use client';

import { useTranslations } from 'next-intl';
import { lazy, useState, type ReactNode } from 'react';
import { Realtime } from '@/lib/client/realtime';
import { RealtimeContext } from '@/lib/client/use-realtime';
import type { RealtimeSettings, User } from '@/lib/protocol/resources';
import type { Site } from '@/lib/protocol/site';
import { InboxProvider } from '../inbox/inbox-provider';
import { buttonClass } from '../ui/button';
import { OnDemand } from '../ui/on-demand';
import { ToastProvider } from '../ui/toast';
import { SiteContext } from '../ui/use-site';
import { GameCall } from './game-call';
import { Header } from './header';
import { SessionProvider } from '../session/session';
import { useFreshSite } from './use-fresh-site';
import { useStoredShell } from './use-stored-shell';

const Announcement = lazy(() => import('./announcement'));

interface Props {
  user: User | null;
  isModerator: boolean;
  /** The page is the one stored for offline play, which was rendered for nobody. */
  isCopy: boolean;
  site: Site;
  realtime: RealtimeSettings;
  children: ReactNode;
}

/** What outlives a page: the socket, the session, the header and messages. */
export function Shell({
  user,
  isModerator,
  isCopy,
  site: rendered,
  realtime: settings,
  children,
}: Props): ReactNode {
  const t = useTranslations('site');
  const [realtime] = useState(() => new Realtime(settings));
  const site = useFreshSite(rendered);
  useStoredShell(isCopy);
  return (
    <SiteContext value={site}>
      <RealtimeContext value={realtime}>
        <ToastProvider>
          <SessionProvider initial={user} isModerator={isModerator} isCopy={isCopy}>
            <InboxProvider>
              <div className="mx-auto max-w-6xl">
                <a
                  href="#content"
                  className={buttonClass('primary', 'absolute top-1 left-1 z-30 not-focus:sr-only')}
                >
                  {t('skip')}
                </a>
                <Header />
                <GameCall />
                {site.announcement && (
                  <OnDemand>
                    <Announcement {...site.announcement} />
                  </OnDemand>
                )}
                <main id="content">{children}</main>
              </div>
            </InboxProvider>
          </SessionProvider>
        </ToastProvider>
      </RealtimeContext>
    </SiteContext>
  );
}
