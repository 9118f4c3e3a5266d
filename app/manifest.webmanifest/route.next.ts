import type { MetadataRoute } from 'next';
import { getTranslations } from 'next-intl/server';
import { iconPath, LOCAL_PLAY_PATH } from '@/lib/protocol/links';
import { PAGE_COLORS } from '@/lib/protocol/page-colors';
import { NO_STORE } from '@/lib/server/api/http/respond';
import { descriptionOf } from '@/lib/server/api/pages/pages';
import { pageSite } from '@/lib/server/node/renderer/page-site';

export const dynamic = 'force-dynamic';

/** A route, because the link that Next.js writes for `manifest.ts` sends no cookie, and so comes from a stranger. */
export async function GET(): Promise<Response> {
  const [site, t] = await Promise.all([pageSite(), getTranslations()]);
  const { name, logo } = site;
  const manifest: MetadataRoute.Manifest = {
    id: '/',
    name,
    short_name: name,
    description: descriptionOf(site, t),
    start_url: '/',
    display: 'standalone',
    background_color: PAGE_COLORS.light,
    theme_color: PAGE_COLORS.light,
    categories: ['games'],
    shortcuts: [{ name: t('offlinePage.play'), url: LOCAL_PLAY_PATH }],
    icons: [
      { src: iconPath(logo, 192), sizes: '192x192', type: 'image/png' },
      { src: iconPath(logo, 512), sizes: '512x512', type: 'image/png' },
      { src: iconPath(logo, 'maskable'), sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  };
  return Response.json(manifest, { headers: { ...NO_STORE, 'content-type': 'application/manifest+json' } });
}
