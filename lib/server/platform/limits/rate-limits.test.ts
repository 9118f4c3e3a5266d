import { expect, it, onTestFinished, vi } from 'vitest';
import { range } from '../../../games/range';
import { ok, refuse } from '../../../protocol/refusal';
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

it('gives no extra guess for a right one that ends in the next minute', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const limits = new RateLimits(true, null);
  await limits.countingFailures('wrongSignIns', '192.0.2.1', 'wrong-sign-in', async () =>
    ok(vi.advanceTimersByTime(60_001)),
  );
  const guess = vi.fn(async () => refuse('wrong-sign-in'));
  await Promise.all(
    range(40).map(() => limits.countingFailures('wrongSignIns', '192.0.2.1', 'wrong-sign-in', guess)),
  );
  expect(guess).toHaveBeenCalledTimes(30);
});
