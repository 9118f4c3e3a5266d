import type { Page } from '@playwright/test';
import { PACE_MS } from '../../lib/protocol/limits';
import { cellsOf, WIPE_OUT } from '../support/transcripts';
import { expect, PHONE, test } from './fixtures';
import { button, cell, clientOf, menuButton, openCells, seat, status, visit } from './steps';

const LOCAL = '/reversi/local';
const DEVICE = { ...PHONE, serviceWorkers: 'allow' } as const;

/** The browser's own cache goes too, so that only what the site has stored can answer. */
async function cutOff(page: Page) {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.context().route('**', (route) => route.abort('internetdisconnected'));
  await page.context().setOffline(true);
}

/** Every cached path, with its text unless it is a built file, once no copy is being made. */
const cached = (page: Page) =>
  page.evaluate(() =>
    navigator.locks.request('offline-play', async () => {
      const files: Record<string, string> = {};
      for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const request of await cache.keys()) {
          const { pathname } = new URL(request.url);
          files[pathname] = pathname.startsWith('/_next/static/')
            ? ''
            : await (await cache.match(request))!.text();
        }
      }
      return files;
    }),
  );

const position = (page: Page) =>
  page.locator('[data-cell]').evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel));

/** Skips the pauses in which the computer's moves are shown. */
async function awaitComputer(page: Page) {
  const words = async () => {
    await page.clock.fastForward(PACE_MS);
    return status(page).innerText();
  };
  await expect.poll(words, { intervals: [10] }).not.toContain('thinking');
}

test('an installed app plays a whole game against the computer offline, with a reload in the middle', async ({
  person,
}) => {
  const page = await person(DEVICE);
  await page.clock.install();
  const name = await visit(page);
  await page.evaluate(() => navigator.serviceWorker.ready);
  expect(Object.keys(await cached(page)).sort()).toEqual(['/icon.svg', '/offline']);
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await expect.poll(async () => (await cached(page))['/offline']).toContain(LOCAL);

  for (const refusal of [429, 502]) {
    await page.context().route('**', (route) => route.fulfill({ status: refusal, body: 'Not now' }));
    await page.goto('/');
    await page.getByRole('link', { name: 'Play Reversi offline' }).tap();
    await expect(cell(page, 'f5')).toBeVisible();
  }

  await cutOff(page);
  await page.goto('/');
  await page.getByRole('link', { name: 'Play Reversi offline' }).tap();
  await expect(page.getByText('Works offline.')).toBeVisible();
  await expect(page.getByRole('banner')).not.toContainText(name);
  await page.getByRole('radio', { name: 'Against the computer' }).check();
  const start = await position(page);

  await button(page, 'Hint').tap();
  await page.getByRole('button', { name: /legal move, hint$/ }).tap();
  await awaitComputer(page);
  await expect(status(page)).toContainText(/^Your moveComputer [\d.]+ played/);
  await button(page, 'Undo').tap();
  expect(await position(page)).toEqual(start);

  for (let moves = 0; (await openCells(page).count()) > 0; moves++) {
    if (moves === 3) {
      const before = await position(page);
      await page.evaluate(() => (document.cookie = 'theme=dark; path=/'));
      await page.reload();
      await expect.poll(() => position(page)).toEqual(before);
      await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    }
    await openCells(page).first().dispatchEvent('click');
    await awaitComputer(page);
  }
  await expect(status(page)).toContainText(/^(You win!|You lose|It’s a tie)Black \d+, white \d+\./);
  await status(page).getByRole('button').tap();
  expect(await position(page)).toEqual(start);
});

test('the copy for two players follows the language, outlasts a broken upgrade and holds nothing personal', async ({
  person,
  site,
}) => {
  const page = await person(DEVICE);
  const name = await visit(page, LOCAL);
  await expect(page.getByText('Works offline.')).toBeVisible();
  const [first, second, ...rest] = cellsOf(WIPE_OUT);
  for (const move of [first!, second!]) await cell(page, move).tap();
  expect(page.workers()).toEqual([]);

  const OLD_FILE = '/_next/static/chunks/of-an-older-version.js';
  await page.evaluate(
    async ([file, path]) => {
      const cache = await caches.open('offline-play');
      await cache.put(file!, new Response(''));
      await cache.put(path!, new Response(`<script src="${file}"></script>`));
    },
    [OLD_FILE, LOCAL],
  );
  await menuButton(page).tap();
  await Promise.all([page.waitForEvent('load'), button(page, '繁體中文').tap()]);

  await expect.poll(async () => (await cached(page))['/offline']).toContain('離線玩黑白棋');
  const files = await cached(page);
  expect(Object.keys(files)).not.toContain(OLD_FILE);
  const { user } = await (await clientOf(page, site.url)).ok('GET', '/me');
  expect(
    Object.keys(files).filter((path) => [name, user.id].some((word) => files[path]!.includes(word))),
  ).toEqual([]);

  // A newer page arrives, but not its code.
  await page.context().route(`**${LOCAL}`, (route) =>
    route.request().headers()['x-offline-copy']
      ? route.fulfill({
          contentType: 'text/html',
          body: '<script src="/_next/static/chunks/newer.js"></script>',
        })
      : route.fallback(),
  );
  const missed = page.context().waitForEvent('request', (request) => request.url().endsWith('/newer.js'));
  await page.reload();
  await missed;
  expect(await cached(page)).toMatchObject({ [LOCAL]: files[LOCAL] });

  await cutOff(page);
  await page.goto('/leaderboards');
  await page.getByRole('link', { name: '離線玩黑白棋' }).tap();
  await expect(status(page)).toContainText(`白棋 下在 ${second}`);
  for (const move of rest) await cell(page, move).tap();
  await expect(status(page)).toContainText('黑棋 獲勝');
});

test('online, two tabs share one game, a hint asks the guard, and an engine that failed to load is tried again', async ({
  person,
  site,
}) => {
  const page = await person();
  await seat(page, site.url);
  await visit(page, LOCAL);
  const other = await page.context().newPage();
  await visit(other, LOCAL);
  await cell(other, 'f5').click();
  await expect(cell(page, 'f5')).toHaveAccessibleName('f5, black, last move');

  await other.close();

  await page.context().route('**/turbopack-worker-*', (route) => route.abort());
  await page.getByRole('radio', { name: 'Against the computer' }).check();
  await button(page, 'Hint').click();
  await expect(page.getByRole('alert').filter({ hasText: 'The engine is closed to you' })).toBeVisible();
  await page.route('**/reversi/guard*', (route) =>
    route.fulfill({
      status: 503,
      json: { status: 503, code: 'busy', detail: 'Too many requests are waiting.' },
    }),
  );
  await button(page, 'Hint').click();
  await expect(page.getByRole('alert').filter({ hasText: 'Too many requests' })).toBeVisible();
  await expect(page.getByRole('button', { name: /hint$/ })).toHaveCount(0);

  await cell(page, 'f5').click();
  await expect(status(page)).toContainText('The engine could not be loaded.');
  await page.context().unrouteAll();
  await button(page, 'Try again').click();
  await expect(status(page)).toContainText('Your move');
});
