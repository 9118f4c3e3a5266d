import type { Page } from '@playwright/test';
import { range } from '../../lib/games/range';
import { cellName } from '../../lib/games/cell';
import { listedPuzzle } from '../../lib/server/features/puzzles/list';
import { playMoves } from '../support/api-client';
import { puzzlesWhere, rightMoves, wrongMove } from '../support/puzzles';
import { THROWN_AWAY } from '../support/transcripts';
import { expect, PHONE, test } from './fixtures';
import { button, cell, clientOf, seat, status, visit } from './steps';

const link = (page: Page, name: string | RegExp) => page.getByRole('main').getByRole('link', { name });

test('a newcomer fails a puzzle, sees why, solves it by keyboard and goes on', async ({ person }) => {
  const [puzzle] = puzzlesWhere(1, (each) => each.goal === 'win' && rightMoves(each).length === 2);
  const [first, second] = rightMoves(puzzle!);
  const wrong = wrongMove(puzzle!);
  const page = await person(PHONE);
  const bodies: Promise<string>[] = [];
  page.on('response', (response) => bodies.push(response.text().catch(() => '')));
  await visit(page, `/puzzles/${puzzle!.id}`);
  await expect(status(page)).toContainText('Find the way to win');
  const sent = (await Promise.all(bodies)).join();
  expect(sent).toContain(puzzle!.board);
  expect(sent).not.toContain(puzzle!.turns['']![0]!.line);

  await page.context().setOffline(true);
  await cell(page, wrong).tap();
  await expect(page.getByText('cannot be reached')).toBeVisible();
  await page.context().setOffline(false);

  await cell(page, wrong).tap();
  await expect(status(page)).toContainText(new RegExp(`${wrong} is not it.*With best play`));
  await expect(page.getByText(/Your rating 14\d\d -\d+/)).toBeVisible();
  await button(page, 'Try again').tap();
  await expect(cell(page, wrong)).toHaveAccessibleName(/tried and wrong/);

  for (const move of [first!, second!]) {
    await expect(cell(page, move)).toHaveAttribute('aria-disabled', 'false');
    await cell(page, move).press('Enter');
  }
  await expect(status(page)).toContainText('Solved!');
  await expect(page.getByText(/Your rating 14\d\d -\d+/)).toBeVisible();

  await button(page, 'Next puzzle').tap();
  await expect(page).not.toHaveURL(new RegExp(puzzle!.id));
  const next = listedPuzzle(page.url().split('/').at(-1)!);
  await link(page, 'Mistakes').tap();
  await expect(page.getByText('Review a game of Reversi')).toBeVisible();
  await page.goBack();
  await expect(cell(page, next.last!)).toHaveAccessibleName(/last move/);
  await button(page, 'Show solution').tap();
  await expect(status(page)).toContainText(`Solution: ${rightMoves(next)[0]}`);
});

test('the dailies are a tap from the home page, and end in a result to share', async ({ person, site }) => {
  const page = await person({ permissions: ['clipboard-read', 'clipboard-write'] });
  await visit(page);
  await link(page, /^Daily puzzle/).click();
  await button(page, 'Show solution').click();
  await expect(page.getByText('1-day streak')).toBeVisible();
  await link(page, 'Hunt the daily fleet').click();
  await cell(page, 'a1').click();
  await expect(status(page)).toContainText('a1');

  const me = await clientOf(page, site.url);
  let hunt;
  for (const index of range(99)) {
    ({ hunt } = await me.ok('POST', '/today/battleship/shots', { cell: cellName(index + 1, 10) }));
    if (hunt.isOver) break;
  }
  await visit(page);
  await expect(link(page, /^Daily fleet/)).toContainText(`Sunk in ${hunt.shots.length} shots`);
  await button(page, 'Copy result').click();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n').slice(1)).toEqual([
    '🔴 Reversi puzzle: missed at first try',
    `🚢 Battleship fleet: ${hunt.shots.length} shots`,
    site.url,
  ]);
});

test('a reviewed game’s mistakes come back as puzzles', async ({ person, site }) => {
  const page = await person();
  const table = await seat(page, site.url, { rated: false });
  await playMoves(table, THROWN_AWAY);
  await visit(page, `/reversi/review/${table.matchId}`);
  await link(page, 'puzzles').click({ timeout: 90_000 });
  await expect(link(page, 'Mistakes (3)')).toBeVisible();
  await button(page, 'Show solution').click();
  await expect(status(page)).toContainText('It comes back tomorrow');
  await expect(link(page, 'Mistakes (2)')).toBeVisible();
});
