import { Client } from '../support/api-client';
import { expect, PHONE, test } from './fixtures';
import { button, cell, clientOf, playerBar, status, visit } from './steps';

test('quick play goes on behind a game against the computer, in every tab, and asks when someone turns up', async ({
  person,
  site,
}) => {
  const page = await person(PHONE);
  // Other tests leave people online on this site.
  await page.route('**/quick-play/online', (route) => route.fulfill({ json: { others: 0 } }));
  await visit(page);
  const [me, other] = [await clientOf(page, site.url), await new Client(site.url).guest()];
  const turnUp = () => other.ok('POST', '/quick-play', { game: 'reversi', pace: 'slow', ask: true });
  const [looking, question] = [button(page, 'Looking for an opponent…'), page.getByRole('alertdialog')];

  await button(page.getByRole('region', { name: 'Reversi', exact: true }), 'Quick play').tap();
  await expect(page.getByText('Nobody else is online just now.')).toBeVisible();
  await page.getByRole('radio', { name: 'Slow, 15+10' }).check();
  await button(page.getByRole('dialog'), 'Play the computer').tap();
  await cell(page, 'e6').tap();
  await expect(status(page)).toContainText('Computer played');
  const computerPath = new URL(page.url()).pathname;
  await visit(page, computerPath);
  await expect(looking).toBeVisible();

  await turnUp();
  await expect(question).toContainText('Rated Reversi, 15+10.');
  await expect(question).toBeFocused();
  await other.ok('DELETE', '/quick-play');
  await expect(page.getByText('That game fell through. Still looking.')).toBeVisible();

  await me.ok('DELETE', '/quick-play');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(question).toContainText('Quick play has stopped looking');
  await button(question, 'Look again').tap();
  await expect(looking).toBeVisible();

  const tab = await page.context().newPage();
  await visit(tab, '/rules/reversi');
  await turnUp();
  await expect(tab.getByRole('alertdialog')).toBeFocused();
  await tab.keyboard.press('Tab');
  await tab.keyboard.press('Enter');
  await expect(tab.getByRole('alertdialog')).toContainText('Waiting for their answer.');
  await other.ok('POST', '/quick-play/accept');
  await expect(playerBar(tab, other.user!.name).getByRole('timer')).toContainText(/1[45]:/);
  await expect(question).toHaveCount(0);
  await expect(looking).toHaveCount(0);
  expect((await me.ok('GET', computerPath)).room.status).toBe('playing');
});
