'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Realtime } from '@/lib/client/realtime';
import { RealtimeContext } from '@/lib/client/use-realtime';
import type { RealtimeSettings, User } from '@/lib/protocol/resources';
import { InboxProvider } from '../inbox/inbox-provider';
import { buttonClass } from '../ui/button';
import { ToastProvider } from '../ui/toast';
import { Header } from './header';
import { SessionProvider } from '../session/session';

interface Props {
  user: User | null;
  isModerator: boolean;
  realtime: RealtimeSettings;
  children: ReactNode;
}

/** What outlives a page: the socket, the session, the header and messages. */
export function Shell({ user, isModerator, realtime: settings, children }: Props): ReactNode {
  const t = useTranslations('site');
  const [realtime] = useState(() => new Realtime(settings));
  return (
    <RealtimeContext value={realtime}>
      <ToastProvider>
        <SessionProvider initial={user} isModerator={isModerator}>
          <InboxProvider>
            <div className="mx-auto max-w-6xl">
              <a
                href="#content"
                className={buttonClass('primary', 'absolute top-1 left-1 z-30 not-focus:sr-only')}
              >
                {t('skip')}
              </a>
              <Header />
              <main id="content">{children}</main>
            </div>
          </InboxProvider>
        </SessionProvider>
      </ToastProvider>
    </RealtimeContext>
  );
}
