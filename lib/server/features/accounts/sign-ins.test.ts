import { createHook } from 'node:async_hooks';
import { expect, it, onTestFinished, vi } from 'vitest';
import { PASSWORD } from '../../../../e2e/support/api-client';
import { TestSite } from '../../../../e2e/support/test-site';
import { range } from '../../../games/range';
import { signInSchema } from '../../../protocol/accounts';

const site = new TestSite();
const SCHOOL = '192.0.2.1';

/** The limits' minute passes only when a test says so. */
async function door(email?: string) {
  const node = await site.node({ limits: true });
  const userId = await site.member(node);
  const { name } = await node.users.get(userId);
  if (email) await site.db.account.update({ where: { userId }, data: { email, emailConfirmed: true } });
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  async function tally(tries: { name?: string; password?: string; address?: string }[]) {
    const results = await Promise.all(
      tries.map(({ address = SCHOOL, ...given }) =>
        node.accounts.signIns.byPassword(address, { name, password: PASSWORD, ...given }),
      ),
    );
    const counts: Record<string, number> = {};
    for (const code of results.map((result) => (result.ok ? 'in' : result.code)))
      counts[code] = (counts[code] ?? 0) + 1;
    return counts;
  }
  return tally;
}

const wrong = { password: 'wrong horse' };

it('lets a class in at once beside 29 typing errors, and gives a guesser nothing for it', async () => {
  const tally = await door();
  const tries = range(87).map((n) => (n % 3 === 0 ? { name: `Pupil ${n}` } : {}));
  expect(await tally(tries)).toEqual({ in: 58, 'wrong-sign-in': 29 });
  expect(await tally(range(5).map(() => wrong))).toEqual({ 'wrong-sign-in': 1, 'rate-limited': 4 });
});

it('takes a typing error off the address’s count once its name gets in, and only once', async () => {
  const tally = await door();
  expect(await tally(range(21).map((n) => ({ name: `Pupil ${n}` })))).toEqual({ 'wrong-sign-in': 21 });
  expect(await tally(range(8).map(() => wrong))).toEqual({ 'wrong-sign-in': 8 });
  expect(await tally(range(3).map(() => ({})))).toEqual({ in: 3 });
  expect(await tally(range(12).map((n) => ({ name: `Guess ${n}` })))).toEqual({
    'wrong-sign-in': 9,
    'rate-limited': 3,
  });
});

it('checks no password after 30 wrong ones from an address, until that minute is over', async () => {
  const tally = await door();
  expect(await tally(range(50).map((n) => ({ name: `Pupil ${n}` })))).toEqual({
    'wrong-sign-in': 30,
    'rate-limited': 20,
  });
  vi.advanceTimersByTime(59_000);
  expect(await tally(range(20).map(() => ({})))).toEqual({ 'rate-limited': 20 });
  expect(await tally([{ address: '192.0.2.2' }])).toEqual({ in: 1 });
  vi.advanceTimersByTime(1000);
  expect(await tally([{}])).toEqual({ in: 1 });
});

it('stops one who keeps trying a name after ten, and leaves the address open to the rest', async () => {
  const tally = await door();
  expect(await tally(range(50).map(() => ({ name: 'Forgetful' })))).toEqual({
    'wrong-sign-in': 10,
    'rate-limited': 40,
  });
  expect(await tally([{}])).toEqual({ in: 1 });
});

it('allows a hundred guesses at a name from all addresses', async () => {
  const tally = await door();
  const tries = range(120).map((n) => ({ name: 'Famous', address: `198.51.100.${n}` }));
  expect(await tally(tries)).toEqual({ 'wrong-sign-in': 100, 'rate-limited': 20 });
});

it('signs in by a confirmed address however it is typed, to whichever of its accounts has the password', async () => {
  const node = await site.node();
  const email = 'a.long.address.of.over.32.characters@example.org';
  const signIn = async (name: string, password = PASSWORD) => {
    const result = await node.accounts.signIns.byPassword(SCHOOL, signInSchema.parse({ name, password }));
    return result.ok ? result.value.user.id : result.code;
  };
  const [bot, person] = [await site.member(node, { email, bot: true }), await site.member(node, { email })];
  expect(await signIn(email)).toBe('wrong-sign-in');
  await site.db.account.updateMany({ where: { email }, data: { emailConfirmed: true } });
  expect(await signIn(` ${email.toUpperCase()} `)).toBe(person);
  await node.accounts.passwords.set(bot, 'a password for the bot');
  expect(await signIn(email, 'a password for the bot')).toBe(bot);

  // Someone whose name is another's address takes nothing from them, and can still sign in.
  await site.db.account.update({ where: { userId: person }, data: { email: 'me@example.org' } });
  await node.accounts.rename(bot, 'me@example.org');
  expect([await signIn('me@example.org'), await signIn('me@example.org', 'a password for the bot')]).toEqual([
    person,
    bot,
  ]);
  expect(await signIn('me\0@example.org')).toBe('wrong-sign-in');
});

it.each(['name', 'address'])(
  'gives an account ten guesses by name and address together, and after ten by %s answers as for a stranger',
  async (spent) => {
    const email = `by.${spent}@example.org`;
    const tally = await door(email);
    const [used, other] = spent === 'name' ? [{}, { name: email }] : [{ name: email }, {}];
    expect(await tally([other])).toEqual({ in: 1 });
    expect(await tally(range(11).map(() => ({ ...used, ...wrong })))).toEqual({
      'wrong-sign-in': 10,
      'rate-limited': 1,
    });
    // The right password, which is no longer looked at.
    expect(await tally(range(11).map(() => other))).toEqual({ 'wrong-sign-in': 10, 'rate-limited': 1 });
    expect(await tally([{ ...other, address: '192.0.2.2' }])).toEqual({ in: 1 });
    expect(
      await tally(range(11).map(() => ({ name: 'stranger@example.org', address: '192.0.2.2' }))),
    ).toEqual({ 'wrong-sign-in': 10, 'rate-limited': 1 });
  },
);

it('takes one hash for a wrong password, whether or not the name is a member’s', async () => {
  const tally = await door();
  // Argon2's native tasks are the only ones with no name.
  let hashes = 0;
  const hook = createHook({ init: (_, type) => void (hashes += Number(type === 'undefined')) }).enable();
  onTestFinished(() => void hook.disable());
  for (const attempt of [wrong, { name: 'Nobody Here' }]) {
    hashes = 0;
    expect([await tally([attempt]), hashes]).toEqual([{ 'wrong-sign-in': 1 }, 1]);
  }
});
