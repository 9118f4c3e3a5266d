import { expect, it } from 'vitest';
import { TestSite } from '../../../../e2e/support/test-site';
import { range } from '../../../games/range';
import { MAX_FILE_BYTES } from '../../../protocol/limits';

const site = new TestSite();

it('queues four of the largest files for an address, and still takes a class’s small ones from another', async () => {
  const { coach } = await site.node({ limits: true });
  const [large, small] = [Buffer.from('f5 {'.padEnd(MAX_FILE_BYTES - 1, 'x') + '}'), Buffer.from('f5d6')];
  const results = await Promise.all([
    ...range(6).map(() => coach.importRecords('192.0.2.1', large)),
    ...range(300).map(() => coach.importRecords('192.0.2.2', small)),
  ]);
  const refusal = { code: 'rate-limited', retryAfterSeconds: 1 };
  expect(results.slice(4, 6)).toMatchObject([refusal, refusal]);
  expect(results.filter(({ ok }) => ok)).toHaveLength(304);
});
