import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { launch, type Launched } from '../../scripts/launch';
import { createScratch } from '../../scripts/scratch';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

interface Site {
  url: string;
  dataDir: string;
  kill(): Promise<unknown>;
  /** Starts again on the same port and data. */
  revive(): Promise<unknown>;
}

export type Person = (options?: BrowserContextOptions) => Promise<Page>;

export const test = base.extend<{ person: Person }, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const scratch = await createScratch();
      let server: Launched = await launch(scratch);
      await provide({
        url: server.url,
        dataDir: scratch.dataDir,
        kill: () => server.stop('SIGKILL'),
        revive: async () => (server = await launch(scratch, { PORT: String(server.port) })),
      });
      await server.stop();
      await scratch.remove();
    },
    { scope: 'worker', timeout: 90_000 },
  ],

  /** Someone with a browser of their own. An uncaught error, a missing message or a breach of the content security policy fails the test. */
  person: async ({ browser, site }, provide) => {
    const contexts: BrowserContext[] = [];
    const errors: Error[] = [];
    await provide(async (options = DESKTOP) => {
      const context = await browser.newContext({
        baseURL: site.url,
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
        ...options,
      });
      context.on('weberror', (error) => errors.push(error.error()));
      context.on('console', (line) => {
        if (line.text().includes('MISSING_MESSAGE')) errors.push(new Error(line.text()));
      });
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) => {
          throw new Error(`The policy's ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`);
        }),
      );
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export { expect };
