import { beforeAll, expect, it } from 'vitest';
import { PASSWORD } from '../../../../e2e/support/api-client';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { DAY_MS, HOUR_MS } from '../../../match/durations';
import type { Runtime } from '../../node/wiring/runtime';

const site = new TestSite();
let node: Runtime;
beforeAll(async () => void (node = await site.node()));

const password = 'a new password';
const tokensTo = async (address: string) =>
  (await site.mailTo(node, address)).map(({ text }) => /parlor_\w+/.exec(text)![0]);

it('resets only through a confirmed address, once, within the hour, and keeps no link', async () => {
  const email = 'reset@example.org';
  const userId = await site.member(node, { email });
  await site.db.identity.create({ data: { userId, provider: 'github', subject: 'an intruder' } });
  await node.accounts.passwords.requestReset(email);
  const [link, ...others] = await tokensTo(email);
  expect(others).toEqual([]);
  expect((await node.accounts.passwords.reset({ token: link!, password })).ok).toBe(false);
  expect(await node.accounts.emails.confirm(link!)).toBe(true);

  await node.accounts.passwords.requestReset('Reset@Example.org');
  await site.leap(HOUR_MS, node);
  for (let asked = 0; asked < 5; asked++) await node.accounts.passwords.requestReset(email);
  const [stale, ...fresh] = await tokensTo(email);
  expect(fresh).toHaveLength(3);
  expect(await node.accounts.passwords.reset({ token: stale!, password })).toMatchObject({
    code: 'link-expired',
  });
  const results = await Promise.all(fresh.map((token) => node.accounts.passwords.reset({ token, password })));
  expect(results.filter(({ ok }) => ok)).toHaveLength(1);
  expect(value(await node.accounts.read(userId)).account.providers).toEqual([]);
  expect(JSON.stringify([await site.db.mail.findMany(), await site.db.accountLink.findMany()])).not.toContain(
    'parlor_',
  );
});

it('lets no link to an old address confirm a new one, or reset the password', async () => {
  const userId = await site.member(node, { email: 'old@example.org' });
  const [link] = await tokensTo('old@example.org');
  await node.accounts.emails.confirm(link!);
  await node.accounts.passwords.requestReset('old@example.org');
  const [reset] = await tokensTo('old@example.org');

  const email = 'new@example.org';
  expect(await node.accounts.emails.change(userId, { email })).toMatchObject({ code: 'wrong-password' });
  value(await node.accounts.emails.change(userId, { email, password: PASSWORD }));
  expect(await node.accounts.emails.confirm(link!)).toBe(false);
  expect((await node.accounts.passwords.reset({ token: reset!, password })).ok).toBe(false);
  expect(value(await node.accounts.read(userId)).account).toMatchObject({ email, emailConfirmed: false });
  expect(await site.db.mailAddress.count({ where: { address: 'old@example.org' } })).toBe(0);
});

it('sends a stranger five links a day at most, and then forgets the address', async () => {
  const email = 'stranger@example.org';
  const userId = await site.member(node);
  const results = [];
  for (let asked = 0; asked < 6; asked++)
    results.push(await node.accounts.emails.change(userId, { email, password: PASSWORD }));
  expect(results.at(-1)).toMatchObject({ code: 'too-much-mail' });
  expect(await tokensTo(email)).toHaveLength(5);

  const other = await site.member(node, { email: 'kept@example.org' });
  expect((await node.accounts.emails.change(other, { email, password: PASSWORD })).ok).toBe(false);
  expect(value(await node.accounts.read(other)).account.email).toBe('kept@example.org');

  await site.leap(DAY_MS + 1, node);
  await node.mailRetention.clearSent();
  expect(await site.db.mailAddress.count({ where: { address: email } })).toBe(0);
});
