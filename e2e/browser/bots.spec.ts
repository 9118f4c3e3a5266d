import { bearer, Client, PASSWORD, playMoves, startMatch, uniqueName } from '../support/api-client';
import { WIPE_OUT } from '../support/transcripts';
import { expect, test } from './fixtures';
import { button, clientOf, visit } from './steps';

test('a member makes a bot, meets it on a clock of seconds, and compares the two', async ({
  person,
  site,
}) => {
  const page = await person();
  await visit(page);
  const [owner, name, botName] = [await clientOf(page, site.url), uniqueName(), uniqueName('Bot/é')];
  await owner.ok('PUT', '/me/account', { name, password: PASSWORD });
  await visit(page, '/settings');
  await page.getByLabel('Name of a new bot').fill(botName);
  await button(page, 'Make a bot').click();
  const bot = new Client(site.url, bearer(await page.getByLabel('PARLOR_TOKEN').inputValue()));
  await playMoves(await startMatch(site.url, {}, [owner, bot]), WIPE_OUT);

  await page.getByRole('link', { name: botName }).click();
  await expect(page.getByText('Run by')).toContainText(name);
  await page.getByLabel('Head to head against').fill('nobody at all');
  await page.keyboard.press('Enter');
  await expect(page.getByText('No other player has this name.')).toBeVisible();
  await page.getByLabel('Head to head against').fill(name.toUpperCase());
  await button(page, 'Compare').click();
  await expect(page.getByRole('region', { name: 'Head to head' })).toContainText(`Won by ${name}1`);
  await expect(page.getByRole('region', { name: 'Games' })).toContainText('Unrated: one owner');

  await page.getByRole('link', { name: botName }).click();
  await button(page, 'Challenge').click();
  await page.getByLabel('Seconds', { exact: true }).check();
  await page.getByRole('group', { name: 'Seconds for each move' }).getByLabel('30').check();
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(page.getByText('30 s a move')).toBeVisible();
  expect((await bot.ok('GET', '/challenges')).challenges).toMatchObject([
    { settings: { clock: { secondsPerMove: 30 } } },
  ]);
});

test('an author who is signed in as their bot is told of its match, and stays where they are', async ({
  person,
  site,
}) => {
  const page = await person();
  await visit(page);
  const [bot, name] = [await clientOf(page, site.url), uniqueName()];
  await bot.ok('PUT', '/me/account', { name, password: PASSWORD, bot: true });
  await visit(page);
  const other = await new Client(site.url).guest();
  const { challenge } = await other.ok('POST', '/challenges', { name, game: 'rps' });
  await expect(page).toHaveTitle(/^\(1\)/);
  await bot.ok('POST', `/challenges/${challenge.id}/accept`);
  await expect(page.getByRole('alert').filter({ hasText: 'has started' })).toBeVisible();
  await expect(page).toHaveURL(`${site.url}/`);
});
