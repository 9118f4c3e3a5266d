import { beforeAll, expect, it } from 'vitest';
import { PASSWORD } from '../../../../e2e/support/api-client';
import { linkIn } from '../../../../e2e/support/smtp';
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
  expect(await node.accounts.emails.confirm(link!)).toEqual({ byMail: true });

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

const accountOf = async (userId: string) => value(await node.accounts.read(userId)).account;
const subjectsTo = async (address: string) =>
  (await site.mailTo(node, address)).map(({ subject }) => subject);
const give = async (userId: string, email: string | null) =>
  value(await node.accounts.emails.change(userId, { email, password: PASSWORD })).account;

async function confirmed(email: string) {
  const userId = await site.member(node, { email });
  const [link] = await tokensTo(email);
  await node.accounts.emails.confirm(link!);
  return { userId, link: link! };
}

async function resetLinkTo(email: string) {
  await site.mailTo(node, email);
  await node.accounts.passwords.requestReset(email);
  return (await tokensTo(email))[0];
}

it('keeps a confirmed address until the new one is confirmed, tells it of both, and then forgets it', async () => {
  const [old, typo, email] = ['old@example.org', 'typo@example.org', 'new@example.org'];
  const { userId, link } = await confirmed(old);
  expect(await node.accounts.emails.change(userId, { email })).toMatchObject({ code: 'wrong-password' });
  expect(await give(userId, typo)).toMatchObject({ email: old, emailConfirmed: true, pendingEmail: typo });
  expect(await site.mailTo(node, old)).toMatchObject([
    { text: expect.stringContaining(`its address to ${typo}.`) },
  ]);
  const [mistyped] = await tokensTo(typo);
  const reset = await resetLinkTo(old);
  expect([(await node.accounts.passwords.checkReset(reset!)).ok, await resetLinkTo(typo)]).toEqual([
    true,
    undefined,
  ]);

  await give(userId, email);
  await give(userId, email);
  for (const stale of [link, mistyped!]) expect(await node.accounts.emails.confirm(stale)).toBeNull();
  expect(await subjectsTo(old)).toEqual(['Your Parlor address is about to change']);
  for (const fresh of await tokensTo(email))
    expect(await node.accounts.emails.confirm(fresh, userId)).toEqual({ byMail: true });
  expect(await accountOf(userId)).toMatchObject({ email, emailConfirmed: true, pendingEmail: null });
  expect(await subjectsTo(old)).toEqual(['Your Parlor address has changed']);
  expect([(await node.accounts.passwords.checkReset(reset!)).ok, await resetLinkTo(old)]).toEqual([
    false,
    undefined,
  ]);

  expect(await give(userId, null)).toMatchObject({ email: null, emailConfirmed: false });
  expect(await subjectsTo(email)).toEqual(['Your Parlor address has been removed']);
  await site.leap(DAY_MS + 1, node);
  await node.mailRetention.clearSent();
  expect(await site.db.mailAddress.count({ where: { address: { in: [old, typo, email] } } })).toBe(0);
});

it('lets only the account itself confirm an address in place of a confirmed one', async () => {
  const [old, typo] = ['mine@example.org', 'mime@example.org'];
  const { userId } = await confirmed(old);
  await give(userId, typo);
  const [link] = await tokensTo(typo);
  for (const callerId of [undefined, await site.member(node)]) {
    expect(await node.accounts.mailLinks.offer('verify', link!, callerId)).toEqual({
      link: 'verify',
      signInAs: userId,
    });
    expect(await node.accounts.mailLinks.follow('verify', link!, callerId)).toBe('needs-sign-in');
  }
  expect(await accountOf(userId)).toMatchObject({ email: old, pendingEmail: typo });
  expect(await node.accounts.mailLinks.offer('verify', link!, userId)).toEqual({ link: 'verify' });
  expect(await node.accounts.mailLinks.follow('verify', link!, userId)).toBe('confirmed');
});

async function changePassword(userId: string) {
  const { name } = await node.users.get(userId);
  const { token } = value(await node.accounts.signIns.byPassword('192.0.2.1', { name, password: PASSWORD }));
  const session = await node.sessions.identify(token);
  value(await node.accounts.passwords.change(session!, { password: PASSWORD, newPassword: password }));
}

it('ends the link to a first address too when the password changes', async () => {
  const userId = await site.member(node);
  await give(userId, 'intruder@example.org');
  const [link] = await tokensTo('intruder@example.org');
  await changePassword(userId);
  expect(await node.accounts.emails.confirm(link!)).toBeNull();
});

it.each(['saving', 'resetting', 'changing'])('calls a change of address off by %s', async (way) => {
  const [old, email] = [`${way}@example.org`, `${way}.new@example.org`];
  const { userId } = await confirmed(old);
  await give(userId, email);
  const [link] = await tokensTo(email);
  if (way === 'saving') await give(userId, old);
  else if (way === 'changing') await changePassword(userId);
  else value(await node.accounts.passwords.reset({ token: (await resetLinkTo(old))!, password }));
  expect(await node.accounts.emails.confirm(link!, userId)).toBeNull();
  expect(await accountOf(userId)).toMatchObject({ email: old, emailConfirmed: true, pendingEmail: null });
});

it('mails no link to an address that has unsubscribed, for any account, until it undoes that', async () => {
  const email = 'unwilling@example.org';
  const first = await site.member(node, { email });
  const token = linkIn((await site.mailTo(node, email))[0]!, 'unsubscribe')
    .split('/')
    .at(-1)!;
  expect(await node.accounts.mailLinks.follow('unsubscribe', token)).toBe('unsubscribed');
  await give(first, email);
  expect(await subjectsTo(email)).toEqual([]);
  expect(await give(first, 'meant@example.org')).toMatchObject({ byMail: true });

  await site.leap(30 * DAY_MS, node);
  await node.mailRetention.clearSent();
  const second = await site.member(node, { email });
  await node.mailer.invite(site.db, email, 'en');
  expect(await subjectsTo(email)).toEqual([]);

  expect(await node.accounts.mailLinks.offer('unsubscribe', token)).toEqual({ link: 'resubscribe' });
  await node.accounts.mailLinks.follow('resubscribe', token);
  await give(second, email);
  const [link] = await tokensTo(email);
  expect(await node.accounts.mailLinks.follow('verify', link!)).toBe('confirmed');

  await node.accounts.mailLinks.follow('unsubscribe', token);
  expect(await node.accounts.mailLinks.follow('verify', link!)).toBe('confirmed-quietly');
  expect(await resetLinkTo(email)).toBeDefined();
  value(await node.accounts.closing.delete(second, PASSWORD));
  expect(await node.accounts.mailLinks.offer('unsubscribe', token)).toBeNull();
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
