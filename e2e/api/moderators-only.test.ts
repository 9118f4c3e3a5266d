/** The routes come from the route table and the pages from `app`, so later ones join by themselves. */
import fs from 'node:fs';
import { expect, inject, it } from 'vitest';
import type { Routes } from '../../lib/protocol/route-spec';
import { ROUTES } from '../../lib/protocol/routes/table';
import { Client, PASSWORD } from '../support/api-client';
import { setRole } from '../support/moderators';

const site = new Client(inject('url'));

const operations = Object.entries(ROUTES as Routes).flatMap(([path, specs]) =>
  Object.entries(specs).map(([method, spec]) => ({ method, path, spec })),
);
const pages = fs
  .readdirSync('app/moderation', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('page.tsx'))
  .map((file) => `/moderation/${file}`.replace('/page.tsx', ''));

it('marks every route under /moderation as the moderators’', () => {
  expect(operations.filter(({ path, spec }) => path.startsWith('/moderation/') && !spec.moderators)).toEqual(
    [],
  );
});

it('refuses every moderators’ route and page to a stranger, a guest, a member and a demoted moderator', async () => {
  const [guest, member, account] = await Promise.all([site.guest(), site.register(), site.register()]);
  const { name } = account.user!;
  const former = await site.signIn({ name, password: PASSWORD });
  const fill = (path: string) => path.replace(/{\w+}|\[\w+\]/g, member.id);
  const open = (client: Client, page: string) =>
    fetch(site.url + fill(page), { headers: client.credentials, redirect: 'manual' });

  await setRole(inject('dataDir'), 'promote', name);
  for (const page of pages) expect((await open(former, page)).status, page).toBe(200);
  const { acts } = await former.ok('GET', '/moderation/log');
  expect(acts).toContainEqual(
    expect.objectContaining({ kind: 'promote', moderator: null, player: account.user }),
  );
  await setRole(inject('dataDir'), 'demote', name);

  const own = operations.filter(({ spec }) => spec.moderators);
  expect(own.length).toBeGreaterThan(0);
  for (const { method, path } of own) {
    const answers = await Promise.all(
      [site, guest, member, former].map((each) => each.send(method, fill(path))),
    );
    expect(
      answers.map(({ body }) => body?.code),
      `${method} ${path}`,
    ).toEqual(['unauthenticated', ...Array(3).fill('not-a-moderator')]);
  }
  for (const page of pages) {
    expect((await open(former, page)).status, page).toBe(404);
    expect((await open(site, page)).headers.get('location'), page).toBe('/sign-in?next=/moderation');
  }
});
