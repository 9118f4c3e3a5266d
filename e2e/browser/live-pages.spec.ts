import { Client } from '../support/api-client';
import { expect, PHONE, test } from './fixtures';
import { visit } from './steps';

test('an arena’s page shows everyone and follows it with no new render, also after Back and an outage', async ({
  person,
  site,
}) => {
  const [page, api] = [await person(PHONE), new Client(site.url)];
  const creator = await api.register();
  const terms = { name: 'Open Cup', format: 'arena', game: 'rps', startsInMinutes: 60 };
  const path = `/tournaments/${(await creator.ok('POST', '/tournaments', terms)).tournament.id}`;
  const enter = async () => (await api.register()).ok('PUT', `${path}/entry`);
  for (let count = 0; count < 12; count++) await enter();
  const rows = page.getByRole('region', { name: 'Standings' }).locator('tbody tr');

  await visit(page, path);
  const renders: string[] = [];
  page.on('request', (request) => new URL(request.url()).pathname === path && renders.push(request.url()));
  await expect(rows).toHaveCount(12);
  await enter();
  await expect(rows).toHaveCount(13);

  await rows.first().getByRole('link').click();
  await expect(page).toHaveURL(/\/players\//);
  await enter();
  await page.goBack();
  await expect(rows).toHaveCount(14);

  await page.context().setOffline(true);
  await enter();
  await page.context().setOffline(false);
  await expect(rows).toHaveCount(15);
  expect(renders).toEqual([]);
  await creator.ok('DELETE', path);
});

test('the home page comes small, and then lists every room with its picture', async ({ person, site }) => {
  const [page, owner] = [await person(), await new Client(site.url).register()];
  const ids: string[] = [];
  while (ids.length < 30) ids.push((await owner.ok('POST', '/rooms', { game: 'battleship' })).room.id);
  expect((await (await page.request.get('/')).text()).split(`>${owner.user!.name}<`).length).toBeLessThan(10);

  await visit(page);
  const rows = page
    .getByRole('region', { name: 'Open rooms' })
    .getByRole('listitem')
    .filter({ hasText: owner.user!.name });
  await expect(rows).toHaveCount(30);
  await rows.first().scrollIntoViewIfNeeded();
  await expect(rows.first().locator('img')).not.toHaveJSProperty('naturalWidth', 0);

  // More rooms change than are pushed one by one.
  const name = `${owner.user!.name}2`;
  await owner.ok('PATCH', '/me', { name });
  await expect(rows.filter({ hasText: name })).toHaveCount(30);
  for (const id of ids) await owner.ok('POST', `/rooms/${id}/leave`);
});
