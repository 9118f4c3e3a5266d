import { text } from 'node:stream/consumers';
import type { Page } from '@playwright/test';
import { playMoves } from '../support/api-client';
import { THROWN_AWAY, WIPE_OUT } from '../support/transcripts';
import { expect, PHONE, test } from './fixtures';
import { button, cell, openCells, playerBar, seat, status, visit } from './steps';

const ANALYSIS = '/reversi/analysis';

const lastMove = (page: Page) => page.getByRole('button', { name: /, last move/ });
const expectLastMove = (page: Page, name: string) =>
  expect(lastMove(page)).toHaveAttribute('data-cell', name);

async function swipe(page: Page, by: number) {
  const session = await page.context().newCDPSession(page);
  const { x, y } = (await cell(page, 'e4').boundingBox())!;
  for (const [type, touchPoints] of [
    ['touchStart', [{ x, y }]],
    ['touchMove', [{ x: x + by, y }]],
    ['touchEnd', []],
  ] as const) {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: [...touchPoints] });
  }
}

test('on a phone: finish a game, open its review and retry the mistake that lost it', async ({
  person,
  site,
}) => {
  const page = await person(PHONE);
  const table = await seat(page, site.url);
  await playMoves(table, THROWN_AWAY.slice(0, -4));
  await visit(page, table.path);
  await cell(page, 'f1').tap();
  await expect.poll(async () => (await table.players[1].match(table.matchId)).toAct).toEqual([1]);
  await playMoves(table, 'e1');

  await page.getByRole('link', { name: 'Review' }).tap();
  await expect(status(page)).toHaveText(
    'Turning point: move 51You played a3, which cost 38 discs. It gives White the last move of the region around a2.Try againShow me',
    {
      timeout: 90_000,
    },
  );
  await expect(page.getByText(/^\d+% accuracy$/)).toHaveCount(2);
  await expect(page.getByRole('slider', { name: 'Score through the game' })).toBeInViewport({ ratio: 1 });
  const mistakes = page.getByRole('group', { name: /^Mistakes/ });
  await expect(mistakes.getByRole('heading')).toHaveText([/^Yours: \d+$/, /^Your opponent’s: \d+$/]);
  await expect(mistakes.getByRole('list').first().getByRole('listitem').last()).toContainText(
    /51 +a3 \?\? −38\sdiscs/,
  );
  await expect(mistakes).not.toContainText(/better/);

  await button(page, 'Try again').tap();
  await expect(page.getByRole('main')).not.toContainText(/a5|h6/);
  await cell(page, 'f1').tap();
  await expect(status(page)).toContainText('f1 costs 4 discs');
  // The review names one of these two, and the other is as good.
  for (const answer of ['a5', 'h6']) {
    await cell(page, answer).tap();
    await expect(status(page)).toContainText(`Yes, ${answer}!`);
    const reply = await page
      .getByRole('group', { name: 'The better line' })
      .getByRole('button')
      .nth(1)
      .innerText();
    await button(page, 'Step forward').tap();
    await expectLastMove(page, reply);
    await button(page, 'Try move 51 again').tap();
  }

  await button(page, 'Back to game').tap();
  await expect(cell(page, 'a3')).toHaveAccessibleName('a3, black, last move, blunder');
  await expect(page).toHaveURL(/\?ply=51$/);
  const stored = page.waitForResponse('**/reversi/review');
  await page.reload();
  expect((await (await stored).json()).review.done).toBe(true);
  await expectLastMove(page, 'a3');
});

test('on a phone: paste a game and step through it', async ({ person }) => {
  const page = await person(PHONE);
  await visit(page);
  await page.getByRole('link', { name: 'Analysis board' }).tap();
  await button(page, 'Import').tap();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').fill('1. F5 D6 2. A1');
  await button(dialog, 'Import').tap();
  await expect(dialog.getByRole('alert')).toContainText('Game 1, move 3: a1 flips nothing.');
  await dialog.getByRole('textbox').fill('[Black "Ann <b>"]\n[White "Bob"]\n\n1. F5 D6 2. C3 D3 *');
  await button(dialog, 'Import').tap();

  await expect(playerBar(page, 'Ann <b>')).toBeVisible();
  await expectLastMove(page, 'd3');
  await button(page, 'To the start').tap();
  await expect(lastMove(page)).toHaveCount(0);
  await button(page, 'Step forward').tap();
  await expectLastMove(page, 'f5');
  await swipe(page, -90);
  await expectLastMove(page, 'd6');
  await swipe(page, 90);
  await expectLastMove(page, 'f5');
});

test('the board steps by keys and wheel, branches, scores every move, and is shared by link', async ({
  person,
}) => {
  const page = await person();
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await visit(page, `${ANALYSIS}?moves=f5d6c3`);
  await page.keyboard.press('ArrowLeft');
  await expectLastMove(page, 'd6');
  await cell(page, 'a1').hover();
  await page.mouse.wheel(0, -100);
  await expectLastMove(page, 'f5');
  await expect(openCells(page)).toHaveText([/^[+−]?\d+$/, /^[+−]?\d+$/, /^[+−]?\d+$/]);

  expect(new Set(asked.filter((path) => path.startsWith('/api/v1/reversi')))).toEqual(
    new Set(['/api/v1/reversi/guard']),
  );

  await cell(page, 'f6').click();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowRight');
  await expectLastMove(page, 'd6');
  await button(page, '2. f6').click();
  await button(page, 'Share').click();
  const link = await page.getByLabel('Link to this position').inputValue();
  await page.getByRole('radio', { name: 'GGF' }).check();
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect(await text(await saved.createReadStream())).toContain('B[f5]W[f6];)');

  const friend = await person();
  await visit(friend, link);
  await expectLastMove(friend, 'f6');
  await button(friend, 'Make this the main line').click();
  await expect(friend).toHaveURL(/\?moves=f5f6$/);
});

test('a file of several games offers a choice, and any position can be set up', async ({ person }) => {
  const page = await person();
  await visit(page, ANALYSIS);
  await button(page, 'Import').click();
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'games.txt', mimeType: 'text/plain', buffer: Buffer.from(`${WIPE_OUT}\nf5e5`) });
  await page.getByRole('dialog').getByRole('button', { name: /f5e5$/ }).click();
  await expect(cell(page, 'l12')).toBeVisible();

  await button(page, 'Set up').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: '8×8' }).check();
  for (const name of ['d4', 'e4', 'e4', 'd5', 'd5', 'e5', 'a1', 'a1', 'b1']) await cell(dialog, name).click();
  await dialog.getByRole('radio', { name: 'White' }).check();
  await button(dialog, 'Analyse').click();
  await expect(openCells(page)).toHaveAccessibleName('c1, legal move, scores +64, the best');
});

test('a player in a rated game gets no help from the coach', async ({ person, site }) => {
  const page = await person();
  const { matchId } = await seat(page, site.url);
  await visit(page, `/reversi/review/${matchId}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This game is still on');
  await visit(page, ANALYSIS);
  await expect(page.getByRole('main').getByRole('alert')).toContainText('The engine is closed to you');
  await visit(page, `${ANALYSIS}?moves=${WIPE_OUT}`);
  await expect(status(page)).toContainText('The engine is closed to you');
});
