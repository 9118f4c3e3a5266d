import { expect, it } from 'vitest';
import { PASSWORD } from '../../../../e2e/support/api-client';
import { TestSite, value } from '../../../../e2e/support/test-site';

const site = new TestSite();

it('forgets the progress of a deleted user, and of nobody else', async () => {
  const node = await site.node();
  const [leaver, stayer] = [await site.member(node), await site.member(node)];
  for (const userId of [leaver, stayer]) value(await node.lessons.solve(userId, 'wall'));
  value(await node.accounts.closing.delete(leaver, PASSWORD));
  expect([await node.lessons.solvedBy(leaver), await node.lessons.solvedBy(stayer)]).toEqual([[], ['wall']]);
});
