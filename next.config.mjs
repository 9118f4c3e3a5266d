import { networkInterfaces } from 'node:os';
import { PHASE_DEVELOPMENT_SERVER, PHASE_PRODUCTION_SERVER } from 'next/constants.js';

const CHUNK_TYPES = { js: 'text/javascript', css: 'text/css' };

/** Requests for a file that scripts/compress.ts has compressed, from a browser that can read it. */
const COMPRESSED = Object.entries(process.env.NODE_ENV === 'production' ? CHUNK_TYPES : {}).map(
  ([ending, type]) => ({
    type,
    match: {
      source: `/_next/static/chunks/:name.${ending}`,
      has: [{ type: /** @type {const} */ ('header'), key: 'accept-encoding', value: '.*\\bbr(?:,.*)?' }],
    },
  }),
);

/** @type {import('next').NextConfig} */
const config = {
  // A plain `route.ts` needs the runtime, so the server bundles and calls it: see lib/server/api/http/router.ts.
  pageExtensions: ['tsx', 'next.ts'],
  poweredByHeader: false,
  // No page resizes an image, so nobody else can have the server do so either.
  images: { unoptimized: true },
  // A 308 is an error to a client that does not follow redirects, such as curl.
  skipTrailingSlashRedirect: true,
  // `npm run check` checks the types, which spares every first start the wait.
  typescript: { ignoreBuildErrors: true },
  // These two would write notes for coding tools into the repository.
  agentRules: false,
  experimental: { agentUpgrade: false, preloadEntriesOnStart: false },
  // Metadata goes in the head for everyone: that is where link previews and an app's installer look.
  htmlLimitedBots: /./,
  rewrites: () => ({
    beforeFiles: COMPRESSED.map(({ match }) => ({ ...match, destination: `${match.source}.br` })),
  }),
  redirects: () => [{ source: '/_ah/api/explorer{/}?', destination: '/reference', permanent: false }],
  headers: () => [
    { source: '/art/:name', headers: [{ key: 'Cache-Control', value: 'public, max-age=86400' }] },
    ...COMPRESSED.map(({ match, type }) => ({
      ...match,
      headers: [
        { key: 'Content-Encoding', value: 'br' },
        { key: 'Content-Type', value: `${type}; charset=utf-8` },
        { key: 'Vary', value: 'Accept-Encoding' },
      ],
    })),
  ],
};

/**
 * A built site is served without its sources and without the packages that built it.
 *
 * @param {string} phase
 * @returns {Promise<import('next').NextConfig>}
 */
export default async function configure(phase) {
  if (phase === PHASE_PRODUCTION_SERVER) return config;
  const { default: createNextIntlPlugin } = await import('next-intl/plugin');
  const adapters = phase === PHASE_DEVELOPMENT_SERVER ? Object.values(networkInterfaces()) : [];
  const allowedDevOrigins = adapters.flatMap((adapter = []) => adapter.map(({ address }) => address));
  return createNextIntlPlugin({
    requestConfig: './lib/server/platform/language/request-config.ts',
    // Messages are parsed as the site is built, so browsers need no parser for them.
    experimental: { messages: { path: './messages', format: 'json', locales: 'infer', precompile: true } },
  })({ ...config, allowedDevOrigins });
}
