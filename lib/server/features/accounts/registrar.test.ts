import { expect, it } from 'vitest';
import { PASSWORD, uniqueName } from '../../../../e2e/support/api-client';
import { TestSite } from '../../../../e2e/support/test-site';

const site = new TestSite();

it('gives a guest who registers twice at once one account and one token', async () => {
  const node = await site.node();
  const id = await site.guest(node);
  const register = () =>
    node.accounts.registrar.create(id, { name: uniqueName(), password: PASSWORD, bot: false });
  const results = await Promise.all([register(), register()]);
  expect(results.filter(({ ok }) => !ok)).toMatchObject([{ code: 'already-registered' }]);
  expect(await node.accounts.tokens.list(id)).toHaveLength(1);
});
