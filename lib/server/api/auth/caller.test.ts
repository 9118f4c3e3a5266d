import { expect, it, vi } from 'vitest';
import { TestSite } from '../../../../e2e/support/test-site';
import { newToken } from '../../platform/base/ids';
import { admitCaller } from './caller';

const site = new TestSite();

it('looks no token up for an address that is past its limit', async () => {
  const node = await site.node({ limits: true });
  const identify = vi.spyOn(node.sessions, 'identify');
  const guess = () =>
    admitCaller(node, new Headers({ authorization: `Bearer ${newToken()}`, 'x-forwarded-for': '192.0.2.1' }));
  await node.limits.consume('requestsOfAddress', '192.0.2.1', 59_999);

  expect([await guess(), await guess()]).toMatchObject([
    { code: 'bad-credentials' },
    { code: 'rate-limited' },
  ]);
  expect(identify).toHaveBeenCalledOnce();
});
