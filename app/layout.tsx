import type { Metadata, Viewport } from 'next';
import { getLocale, getTranslations } from 'next-intl/server';
import { cookies, headers } from 'next/headers';
import type { ReactNode } from 'react';
import { Shell } from '@/components/shell/shell';
import { THEME_COOKIE } from '@/components/shell/theme';
import { logoPath } from '@/lib/protocol/links';
import { PAGE_COLORS } from '@/lib/protocol/page-colors';
import { pageSite } from '@/lib/server/node/renderer/page-site';
import { isOfflineCopy, isPageForModerator, pageUser } from '@/lib/server/node/renderer/page-user';
import { siteOf } from '@/lib/server/api/http/forwarded';
import { descriptionOf, previewCard } from '@/lib/server/api/pages/pages';
import { realtimeSettings } from '@/lib/server/api/socket/settings';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';
import { ShellMessages } from './with-messages';
import './globals.css';

export const dynamic = 'force-dynamic';

export async function generateMetadata(): Promise<Metadata> {
  const [site, t] = await Promise.all([pageSite(), getTranslations()]);
  const { name, logo } = site;
  return {
    metadataBase: siteOf(await headers()),
    // A joiner keeps a name from holding the template's own mark.
    title: { default: name, template: `%s · ${name.replaceAll('%s', '%\u2060s')}` },
    ...(logo !== null && { icons: { icon: logoPath(logo, 96), apple: logoPath(logo, 'apple') } }),
    ...previewCard(site, name, descriptionOf(site, t)),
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
  const [locale, site, user] = await Promise.all([getLocale(), pageSite(), pageUser()]);
  return (
    <html lang={locale} data-theme={(await cookies()).get(THEME_COOKIE)?.value}>
      <body className="bg-page font-sans text-ink antialiased">
        {/* A stranger's manifest lacks the logo, and would take it from an app that is installed already. */}
        {(user !== null || site.access === 'open') && (
          <link rel="manifest" href="/manifest.webmanifest" crossOrigin="use-credentials" />
        )}
        <ShellMessages>
          <Shell
            user={user}
            site={site}
            isModerator={await isPageForModerator()}
            isCopy={await isOfflineCopy()}
            realtime={realtimeSettings(pageRuntime(), siteOf(await headers()))}
          >
            {children}
          </Shell>
        </ShellMessages>
      </body>
    </html>
  );
}
