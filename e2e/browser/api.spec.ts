import { createServer } from 'node:http';
import { listen } from '../../lib/server/api/http/listen';
import { Client, PASSWORD, uniqueName } from '../support/api-client';
import { expect, PHONE, test } from './fixtures';
import { clientOf, visit } from './steps';

test('the reference page tries a request, with nothing from elsewhere', async ({ person, site }) => {
  const page = await person();
  const origins = new Set<string>();
  page.on(
    'request',
    (request) => request.url().startsWith('http') && origins.add(new URL(request.url()).origin),
  );
  await page.goto('/_ah/api/explorer');
  await page.locator('[data-tag="realtime"]').click();
  await page.getByText('The settings for a Pusher client.').click();
  await page.getByRole('button', { name: 'Execute' }).click();
  await expect(page.locator('.live-responses-table')).toContainText('"socketCommands": true');
  expect([...origins]).toEqual([site.url]);
});

test('the reference page does not act as the browser’s user', async ({ person, site }) => {
  const page = await person(PHONE);
  const guest = await clientOf(page, site.url);
  await page.goto('/reference');
  await page.locator('[data-tag="accounts"]').click();
  await page.getByText('Register. A caller who is a guest').click();
  await page
    .locator('.body-param__text')
    .fill(JSON.stringify({ name: uniqueName(), password: PASSWORD, bot: true }));
  await page.getByRole('button', { name: 'Execute' }).click();
  await expect(page.locator('.live-responses-table')).toContainText('"kind": "bot"');
  expect((await guest.ok('GET', '/me')).user.kind).toBe('guest');
});

test('another origin may call with a token, and not with the cookie', async ({ person, site }) => {
  const page = await person();
  await visit(page);
  const guest = await new Client(site.url).guest();
  const elsewhere = createServer((_, response) => response.end('Another site'));
  await page.goto(`http://localhost:${await listen(elsewhere, '127.0.0.1', 0)}`);
  elsewhere.close();
  const rename = (init: RequestInit) =>
    page.evaluate(
      ([address, init]) =>
        fetch(address, { ...init, method: 'PATCH', body: '{"name":"From afar"}' }).then(
          (response) => response.status,
          () => 'blocked',
        ),
      [`${site.url}/api/v1/me`, init] as const,
    );
  expect(await rename({ credentials: 'include' })).toBe('blocked');
  expect(await rename({ headers: { ...guest.credentials, 'content-type': 'application/json' } })).toBe(200);
});
