import { expect, it, onTestFinished, vi } from 'vitest';
import { PASSWORD } from '../../../../e2e/support/api-client';
import { TestSite } from '../../../../e2e/support/test-site';
import { range } from '../../../games/range';

const site = new TestSite();
const SCHOOL = '192.0.2.1';

/** The limits' minute passes only when a test says so. */
async function door() {
  const node = await site.node({ limits: true });
  const { name } = await node.users.get(await site.member(node));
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
