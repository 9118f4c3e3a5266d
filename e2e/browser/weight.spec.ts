import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';
import { GAME_NAMES } from '../../lib/games/registry';
import { FLEET, placeShips } from '../support/fleets';
import { expect, test } from './fixtures';
import { button, openCells, seat, status, visit } from './steps';

const KB = 1024;
const SENT_BUDGET = 170 * KB;
/** For a browser with no Brotli, as on plain HTTP. React, Next.js and `pusher-js` alone are 152 KB of it. */
const GZIPPED_BUDGET = 195 * KB;

/** Names that survive minifying, from what belongs on the server. */
const SERVER_CODE = ['ZodError', 'PrismaClient'];

/** A page has some of its own game's rules, to show a move before the server answers. */
const RULES = { reversi: 'flips-nothing', battleship: 'overlap' };

async function move(page: Page, game: string) {
  if (game === 'battleship') await button(page, 'Set sail').click();
  await (game === 'rps' ? button(page, 'Rock') : openCells(page).first()).click();
  await expect(status(page)).toContainText('to move');
}

for (const game of GAME_NAMES) {
  test(`a page of ${game} keeps to its budget of scripts, and has no other game's`, async ({
    person,
    site,
  }) => {
    const page = await person({ serviceWorkers: 'allow' });
    const { path, players, matchId } = await seat(page, site.url, { game, clock: { initialSeconds: 600 } });
    if (game === 'battleship') await players[1].act(matchId, placeShips(FLEET));
    const scripts: Response[] = [];
    page.context().on('response', (response) => {
      if (response.headers()['content-type']?.includes('javascript')) scripts.push(response);
    });
    await Promise.all([page.waitForEvent('websocket'), visit(page, path)]);
    await move(page, game);
    await page.waitForLoadState('networkidle');

    const bodies = await Promise.all(scripts.map((script) => script.body()));
    const sizes = await Promise.all(scripts.map((script) => script.request().sizes()));
    const sent = sizes.reduce((total, { responseBodySize }) => total + responseBodySize, 0);
    const gzipped = bodies.reduce((total, body) => total + gzipSync(body).length, 0);
    console.log(`${game}: ${(sent / KB).toFixed(1)} KB sent, ${(gzipped / KB).toFixed(1)} KB gzipped`);
    expect(sent).toBeLessThan(SENT_BUDGET);
    expect(gzipped).toBeLessThan(GZIPPED_BUDGET);

    expect(page.workers()).toEqual([]);
    const code = bodies.join();
    expect(GAME_NAMES.filter((each) => code.includes(`games.${each}`))).toEqual([game]);
    const otherRules = Object.entries(RULES).flatMap(([each, rule]) => (each === game ? [] : `"${rule}"`));
    expect([...SERVER_CODE, ...otherRules].filter((word) => code.includes(word))).toEqual([]);
  });
}
