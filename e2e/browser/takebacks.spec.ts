import { playMoves } from '../support/api-client';
import { place } from '../support/transcripts';
import { expect, PHONE, test } from './fixtures';
import { button, cell, doubleTap, openCells, seat, status, visit } from './steps';

test('a takeback is asked for, declined and allowed on a phone, and its replay keeps its step', async ({
  person,
  site,
}) => {
  const page = await person(PHONE);
  const table = await seat(page, site.url, { rated: false, clock: { initialSeconds: 600 } });
  const { players, matchId } = table;
  const other = (method: string) => players[1].ok(method, `/matches/${matchId}/takeback`);
  await page.clock.install();
  await visit(page, table.path);
  await expect(button(page, 'Take back your move')).toBeDisabled();
  await playMoves(table, 'e6f4e3');
  await expect(cell(page, 'e3')).toHaveAccessibleName(/last move/);

  await doubleTap(button(page, 'Take back your move'), page.getByText('You asked to take back your move.'));
  await other('DELETE');
  await expect(status(page)).toContainText('Your takeback was declined.');

  await other('POST');
  await expect(status(page)).toContainText('asks to take back a move.');
  await expect(button(page, 'Allow the takeback')).toBeEnabled();
  for (const part of [status(page), ...(await page.getByRole('timer').all())])
    await expect(part).toBeInViewport({ ratio: 1 });
  await button(page, 'Allow the takeback').tap();
  await expect(status(page)).toContainText('took back a move.');
  await expect(cell(page, 'f4')).toHaveAccessibleName('f4, empty');
  await players[1].act(matchId, place('f6'));
  await cell(page, 'f5').tap();
  await expect(status(page)).toContainText('You played f5');

  await players[1].ok('POST', `/matches/${matchId}/surrender`);
  await visit(page, `/matches/${matchId}?step=6`);
  await expect(cell(page, 'f4')).toHaveAccessibleName(/^f4, white/);
  await button(page, 'Step forward').tap();
  await expect(page).toHaveURL(/\?step=7$/);
  await page.reload();
  await expect(page.getByText('Step 7 of 10')).toBeVisible();
  await expect(status(page)).toContainText('took back a move.');
});

test('the computer allows one takeback a double tap, has no chat, and can be played with no dots', async ({
  person,
}) => {
  const page = await person(PHONE);
  await visit(page);
  await button(page.getByRole('region', { name: 'Reversi', exact: true }), 'Play the computer').tap();
  const dots = openCells(page).locator('[data-side]');
  await expect(dots).toHaveCount(4);
  await expect(button(page, /^Chat/)).toHaveCount(0);

  const room = page.url();
  await visit(page, '/settings');
  await page.getByLabel('Mark legal moves in Reversi with dots').uncheck();
  await page.clock.install();
  await visit(page, room);
  const discs = page.getByRole('group', { name: 'Moves' }).getByRole('img');
  for (const count of [2, 4]) {
    await openCells(page).first().tap();
    await expect(discs).toHaveCount(count);
  }
  await expect(dots).toHaveCount(0);

  await doubleTap(button(page, 'Take back your move'), page.getByText('You took back your move.'));
  await expect(button(page, 'Take back your move')).toBeEnabled();
  await expect(discs).toHaveCount(2);
});
