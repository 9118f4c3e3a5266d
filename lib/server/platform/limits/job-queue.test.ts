import { expect, it } from 'vitest';
import { ok } from '../../../protocol/refusal';
import { JobQueue } from './job-queue';

const done = async () => ok(null);

it('runs only so many at once, and lets callers take turns', async () => {
  const queue = new JobQueue({ atOnce: 2, ofAll: 99, ofCaller: 99 }, true);
  const seen = { order: '', running: 0, most: 0 };
  const job = (caller: string) =>
    queue.run(caller, async () => {
      seen.order += caller;
      seen.most = Math.max(seen.most, ++seen.running);
      await new Promise(setImmediate);
      return ok(seen.running--);
    });
  await Promise.all([...'aaaaaabbc'].map(job));
  expect(seen).toEqual({ order: 'aaabcabaa', running: 0, most: 2 });
});

it.each([
  [true, [undefined, 'rate-limited', undefined, 'busy']],
  [false, [undefined, undefined, 'busy', 'busy']],
])(
  'refuses by cost, with a time to come back, and has room again afterwards (limits: %s)',
  async (on, codes) => {
    const queue = new JobQueue({ atOnce: 1, ofAll: 10, ofCaller: 5 }, on);
    const results = await Promise.all([...'aabc'].map((caller) => queue.run(caller, done, 4)));
    expect(results.map((result) => (result.ok ? undefined : result.code))).toEqual(codes);
    for (const result of results) expect(result.ok || result.retryAfterSeconds! > 0).toBe(true);
    expect(await queue.run('a', done, 5)).toEqual(ok(null));
  },
);

it('goes on after a job that throws', async () => {
  const queue = new JobQueue({ atOnce: 1, ofAll: 2, ofCaller: 2 }, true);
  const [failing, next] = [queue.run('a', () => Promise.reject(new Error('Broken'))), queue.run('a', done)];
  await expect(failing).rejects.toThrow('Broken');
  expect(await next).toEqual(ok(null));
});
