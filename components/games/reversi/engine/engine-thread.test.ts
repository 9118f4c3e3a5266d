import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { EngineThread } from './engine-thread';
import type { Job } from './jobs';

class StandIn {
  onmessage: any;
  onerror: any;
  readonly jobs: number[] = [];
  isEnded = false;
  postMessage = ({ ms }: any) => this.jobs.push(ms);
  terminate = () => (this.isEnded = true);
  start = () => this.onmessage?.({ data: { type: 'started' } });
  answer = (answer: string) => this.onmessage?.({ data: { type: 'done', answer } });
}

function setUp() {
  const workers: StandIn[] = [];
  const thread = new EngineThread(() => workers[workers.push(new StandIn()) - 1]!);
  function ask(ms: number) {
    const wish = new AbortController();
    return { answer: thread.run({ ms } as Job, wish.signal), giveUp: () => wish.abort() };
  }
  return { workers, ask };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a long job that is given up costs its worker, and its late answer goes to nobody', async () => {
  const { workers, ask } = setUp();
  const [long, next] = [ask(3000), ask(80)];
  long.giveUp();
  expect(workers[0]!.isEnded, 'while it may still be downloading').toBe(false);
  workers[0]!.start();
  expect(workers.map(({ isEnded, jobs }) => [isEnded, jobs])).toEqual([
    [true, [3000]],
    [false, [80]],
  ]);
  workers[0]!.answer('late');
  workers[1]!.answer('right');
  expect([await long.answer, await next.answer]).toEqual([null, 'right']);
});

test('a job near its end is left to finish, and one given up in the queue never starts', async () => {
  const { workers, ask } = setUp();
  const jobs = [ask(600), ask(70), ask(80)];
  workers[0]!.start();
  vi.advanceTimersByTime(500);
  for (const job of jobs.slice(0, 2)) job.giveUp();
  for (const answer of ['first', 'third']) workers[0]!.answer(answer);
  expect(await Promise.all(jobs.map(({ answer }) => answer))).toEqual([null, null, 'third']);
  expect(workers.map(({ jobs }) => jobs)).toEqual([[600, 80]]);
});

test('a worker that fails to load is tried anew, and an idle one is let go', async () => {
  const { workers, ask } = setUp();
  const failed = ask(80);
  workers[0]!.onerror(new Event('error'));
  expect(await failed.answer).toBeNull();
  const next = ask(80);
  workers[1]!.start();
  vi.runAllTimers();
  workers[1]!.answer('right');
  expect(await next.answer).toBe('right');
  vi.runAllTimers();
  expect(workers[1]!.isEnded).toBe(true);
});

test('a download that stalls is given up, however many jobs come to wait behind it', async () => {
  const { workers, ask } = setUp();
  const stalled = ask(80);
  vi.advanceTimersByTime(29_000);
  ask(70);
  vi.advanceTimersByTime(1000);
  expect(await stalled.answer).toBeNull();
  expect(workers.map(({ isEnded, jobs }) => [isEnded, jobs])).toEqual([
    [true, [80]],
    [false, [70]],
  ]);
});
