import { Client, PASSWORD, uniqueName } from '../support/api-client';
import { expect, PHONE, test } from './fixtures';
import { button, surrender, visit } from './steps';

test('a person holds an arena, is taken to each game, and is watched', async ({ person, site }) => {
  const [page, watcher] = [await person(PHONE), await person()];
  await visit(page);
  await page.request.put('/api/v1/me/account', {
    data: { name: uniqueName(), password: PASSWORD },
    headers: { origin: site.url },
  });
  await page.goto('/tournaments', { waitUntil: 'networkidle' });
  await button(page, 'New tournament').click();
  await page.getByLabel('Name', { exact: true }).fill('<b>Cup</b>');
  await page.getByLabel('People and bots').check();
  await button(page, 'Create').click();
  await button(page, 'Join').click();
  await expect(button(page, 'Withdraw')).toBeVisible();
  const path = new URL(page.url()).pathname;

  await visit(watcher);
  await watcher.getByRole('main').getByRole('link', { name: 'Tournaments' }).click();
  await watcher.getByRole('link', { name: '<b>Cup</b>' }).click();
  const bot = await new Client(site.url).register({ bot: true });
  await bot.ok('PUT', `${path}/entry`);
  await expect(watcher.getByRole('region', { name: 'Standings' }).getByRole('row')).toHaveCount(3);

  await button(page, 'Start now').click();
  await expect(watcher.getByRole('link', { name: 'Watch' })).toBeVisible();
  await expect(page).toHaveURL(/\/rooms\//);
  const firstRoom = page.url();
  // A forfeit is won only by someone who has been heard from.
  await bot.ok('GET', `${path}/entry`);
  await surrender(page);
  await expect(page.getByRole('link', { name: 'Back to the standings' })).toHaveAttribute('href', path);
  await expect(watcher.getByRole('region', { name: 'Crosstable' })).toBeVisible();
  await expect(page).not.toHaveURL(firstRoom, { timeout: 60_000 });
  await expect(button(page, 'Surrender')).toBeVisible();
});
