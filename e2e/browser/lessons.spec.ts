import { expect, PHONE, test } from './fixtures';
import { button, cell, status, visit } from './steps';

test('a newcomer finds the lessons, is told why a move is wrong, and keeps their progress', async ({
  person,
}) => {
  const page = await person(PHONE);
  await visit(page);
  await page.getByRole('link', { name: 'How it works' }).tap();
  await expect(page.getByRole('link', { name: 'Battleship' })).toHaveAttribute('href', '/rules/battleship');
  await page.getByRole('link', { name: /^Corners/ }).tap();

  await cell(page, 'g8').tap();
  await expect(status(page)).toContainText('White answers g8 with h8, and then you have no corner to take.');
  await expect(cell(page, 'h8')).toHaveAccessibleName('h8, white, last move');
  await button(page, 'Try again').press('Enter');
  await expect(status(page)).toBeFocused();
  await cell(page, 'h8').press('Enter');
  await expect(status(page)).toContainText('Yes! h8 is yours for the rest of the game.');
  await button(page, 'Next').tap();
  await expect(page).toHaveURL('/learn/corners?step=1');

  await page.getByRole('link', { name: 'All lessons' }).tap();
  await page.getByRole('link', { name: /^Corners.*1 of 3$/ }).tap();
  await expect(page.getByText('2 of 3')).toBeVisible();
  await page.route('**/reversi/exercises/*', (route) => route.abort(), { times: 1 });
  await cell(page, 'g8').tap();
  await expect(page.getByText('Your progress could not be saved')).toBeVisible();
  await visit(page, '/learn/corners?step=2');
  await button(page, 'Show me').tap();
  await page.getByRole('button', { name: 'f3, legal move, marked' }).tap();
  await page.getByRole('link', { name: 'Next: X- and C-squares' }).tap();
  await expect(status(page)).toContainText('The X-squares');

  await page.getByRole('link', { name: 'All lessons' }).tap();
  await expect(page.getByRole('link', { name: /^Corners.*Done$/ })).toBeVisible();
});
