import { expect, it } from 'vitest';
import { RateLimits } from './rate-limits';

it.each([
  ['2001:db8:1:2::1', '2001:0DB8:1:2:aaaa:bbbb:cccc:dddd', false],
  ['2001:db8:1:2::1', '2001:db8:1:3::1', true],
  ['::ffff:192.0.2.1', '192.0.2.1', false],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2', true],
  ['fe80::1%eth0', 'not an address:', true],
])('when %s has used up a limit, %s may go on: %s', async (first, second, isAllowed) => {
  const limits = new RateLimits(true, null);
  expect((await limits.consume('guests', first, 100)).ok).toBe(true);
  expect((await limits.consume('guests', second)).ok).toBe(isAllowed);
});
