import { text } from 'node:stream/consumers';
import type { Locator, Page } from '@playwright/test';
import { playMoves } from '../support/api-client';
import { WIPE_OUT } from '../support/transcripts';
import { expect, PHONE, test } from './fixtures';
import { button, cell, seat, visit } from './steps';

async function saved(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return text(await download.createReadStream());
}

test('on a phone: find a game in a long file, and lose nothing of it by a reload or a link', async ({
  person,
}) => {
  const page = await person(PHONE);
  const file = [
    '[Black "Ann"]\n1. f5 f6 *\n'.repeat(70),
    '[Event "Broken"]\n1. f5 a1 *',
    '[Event "Winter cup"][Date "2024.03.11"][Black "Zoë"]\n1. f5 d6 (1... f4) 2. c3 {White resigned} 1-0',
  ].join('\n');
  await visit(page, '/reversi/analysis');
  await button(page, 'Import').tap();
  const dialog = page.getByRole('dialog');
  let arrive = () => {};
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  await page.route('**/reversi/import', (route) => arrived.then(() => route.continue()));
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'games.pgn', mimeType: 'text/plain', buffer: Buffer.from(file) });
  await expect(dialog.getByRole('progressbar')).toBeVisible();
  arrive();
  await expect(dialog).toContainText('Game 71, move 2: a1 flips nothing.');
  await dialog.getByRole('searchbox').fill('zoe cup');
  await expect(dialog.getByRole('status')).toHaveText('1 game');
  await dialog.getByRole('button', { name: /^72 Zoë/ }).tap();

  await cell(page, 'd3').tap();
  await expect(page).toHaveURL(/then=d3$/);
  await page.reload();
  await expect(button(page, '2. f4')).toBeVisible();
  await button(page, 'Share').tap();
  await expect(dialog.getByLabel('Record')).toHaveValue('f5d6c3d3\n');
  await dialog.getByRole('radio', { name: 'All lines' }).check();
  expect(await saved(page, button(dialog, 'Download'))).toMatch(
    /\[Event "Winter cup"\][^]*\n1\. f5 d6 \(1\.\.\. f4\) 2\. c3 \(2\. c3 d3\) \{White resigned\} 1-0\n$/,
  );

  const friend = await person();
  await visit(friend, await dialog.getByLabel('Link to this position').inputValue());
  await expect(friend.getByText('Winter cup · 2024.03.11 · White resigned')).toBeVisible();
});

test('a game is downloaded from its replay, and with all the others from a profile', async ({
  person,
  site,
}) => {
  const page = await person();
  const table = await seat(page, site.url);
  await playMoves(table, WIPE_OUT);
  await visit(page, `/matches/${table.matchId}`);
  await button(page, 'Export').click();
  expect(await saved(page, page.getByRole('link', { name: /^Transcript/ }))).toBe(`${WIPE_OUT}\n`);
  await visit(page, `/players/${encodeURIComponent(table.players[1].user!.name)}`);
  expect(await saved(page, page.getByRole('link', { name: 'Download all games of Reversi' }))).toContain(
    `[GameId "${table.matchId}"]`,
  );
});
