import type { Metadata, Viewport } from 'next';
import { getLocale, getTranslations } from 'next-intl/server';
import { cookies, headers } from 'next/headers';
import type { ReactNode } from 'react';
import { Shell } from '@/components/shell/shell';
import { THEME_COOKIE } from '@/components/shell/theme';
import { PAGE_COLORS } from '@/lib/protocol/page-colors';
import { isPageForModerator, pageUser } from '@/lib/server/node/wiring/page-user';
import { siteOf } from '@/lib/server/api/http/forwarded';
import { previewCard } from '@/lib/server/api/pages/pages';
import { realtimeSettings } from '@/lib/server/api/socket/settings';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';
import { MessagesOf } from './with-messages';
import './globals.css';

export const dynamic = 'force-dynamic';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('site');
  return {
    metadataBase: siteOf(await headers()),
    title: { default: t('name'), template: `%s · ${t('name')}` },
    ...previewCard(t('name'), t('description')),
  };
}

export async function generateViewport(): Promise<Viewport> {
  const chosen = (await cookies()).get(THEME_COOKIE)?.value;
  const themeColor = (['light', 'dark'] as const).map((scheme) => ({
    media: `(prefers-color-scheme: ${scheme})`,
    color: PAGE_COLORS[chosen === 'light' || chosen === 'dark' ? chosen : scheme],
  }));
  return { themeColor };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const locale = await getLocale();
  return (
    <html lang={locale} data-theme={(await cookies()).get(THEME_COOKIE)?.value}>
      <body className="bg-page font-sans text-ink antialiased">
        <MessagesOf page="shell">
          <Shell
            user={await pageUser()}
            isModerator={await isPageForModerator()}
            realtime={realtimeSettings(sharedRuntime(), siteOf(await headers()))}
          >
            {children}
          </Shell>
        </MessagesOf>
      </body>
    </html>
  );
}
