import { expect, it, onTestFinished, vi } from 'vitest';
import { range } from '../../../games/range';

import { RateLimits } from './rate-limits';

it.each([
  ['2001:db8:1:2::1', '2001:0DB8:1:2:aaaa:bbbb:cccc:dddd', false],
  ['2001:db8:1:2::1', '2001:db8:1:3::1', true],
  ['::ffff:192.0.2.1', '192.0.2.1', false],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2', true],
  ['fe80::1%eth0', 'not an address:', true],
])('when %s has used up a limit, %s may go on: %s', async (first, second, isAllowed) => {
  const limits = new RateLimits(true, null);
  expect((await limits.consume('guests', first, 600)).ok).toBe(true);
  expect((await limits.consume('guests', second)).ok).toBe(isAllowed);
});

it('gives no extra point for one that is put back in the next minute', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const limits = new RateLimits(true, null);
  const late = await limits.borrow('wrongSignIns', '192.0.2.1');
  vi.advanceTimersByTime(60_001);
  await late.giveBack();
  const loans = await Promise.all(range(40).map(() => limits.borrow('wrongSignIns', '192.0.2.1')));
  expect(loans.filter(({ taken }) => taken.ok)).toHaveLength(30);
});
