import { matchPath } from '../../lib/protocol/links';
import { expect, PHONE, test } from './fixtures';
import { button, cell, openCells, status, surrender, visit } from './steps';

test('on a phone: undo a deletion, play on from a named opening, and review only the moves that were chosen', async ({
  person,
}) => {
  const page = await person(PHONE);

  await visit(page, '/reversi/analysis?moves=c4e3f6e6f5c5d7&ply=5');
  await expect(page.getByText('Opening: Tiger')).toBeVisible();
  await button(page, 'Delete from this move on').tap();
  await expect(page.getByText('Deleted 3 moves.')).toBeVisible();
  await expect(page.getByText('Opening: Perpendicular')).toBeVisible();
  await button(page, 'Undo').tap();
  await button(page, 'To the end').tap();
  await expect(page).toHaveURL(/\?moves=c4e3f6e6f5c5d7$/);

  await button(page, 'Play from here').tap();
  await page.getByRole('group', { name: 'Level' }).getByRole('radio', { name: '1' }).check();
  await button(page, 'Play').tap();
  await expect(page.getByText('7 opening moves are on the board.')).toBeVisible();
  await expect(page.getByText('Opening: Tiger')).toBeVisible();
  await expect(cell(page, 'd7')).toHaveAccessibleName('d7, black, last move');
  await openCells(page).first().tap();
  await expect(status(page)).toContainText(/Computer.* played/);
  await surrender(page);

  const reviewed = page.waitForResponse('**/reversi/review');
  await page.getByRole('link', { name: 'Review' }).tap();
  const { review } = await (await reviewed).json();
  expect(review.mistakes.filter(({ ply }: { ply: number }) => ply <= 7)).toEqual([]);
  expect((await reviewed).request().postDataJSON()).toMatchObject({ openingMoves: 7 });

  await page.waitForURL('**/reversi/review/*');
  await visit(page, matchPath(new URL(page.url()).pathname.split('/').at(-1)!));
  await expect(page.getByText('Opening: Tiger')).toBeVisible();
});

test('a room’s form takes an opening, and keeps moves that it refuses', async ({ person }) => {
  const page = await person();
  await visit(page);
  await button(page.getByRole('region', { name: 'Reversi', exact: true }), 'Custom').click();
  const opening = page.getByRole('group', { name: 'Opening' });
  await opening.getByRole('radio', { name: 'Random' }).check();
  await button(page, 'Create room').click();
  await expect(page.getByRole('main')).toContainText(/8×8, random opening.*Rated/);

  await button(page.getByRole('main'), 'Settings').click();
  await opening.getByRole('radio', { name: 'Given moves' }).check();
  await expect(page.getByRole('switch', { name: 'Rated' })).toHaveCount(0);
  await page.getByLabel('Moves to start from').fill('F5 D6 A1');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Move 3, a1, is not legal');
  await page.getByLabel('Moves to start from').fill('F5 D6 C3');
  await button(page, 'Save').click();
  await expect(page.getByRole('main')).toContainText(/8×8 after f5 d6 c3.*Casual/);
});
