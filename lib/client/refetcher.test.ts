import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Refetcher } from './refetcher';

const GAP_MS = 1000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('fetches at once, then once more for all that was asked during the gap, and then rests', async () => {
  const refetch = vi.fn(async () => true);
  const refetcher = new Refetcher(refetch, () => GAP_MS);
  for (let events = 0; events < 100; events++) refetcher.ask();
  await vi.advanceTimersByTimeAsync(0.7 * GAP_MS);
  expect(refetch).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(10 * GAP_MS);
  expect(refetch).toHaveBeenCalledTimes(2);
});

it('tries a failed fetch again until it is stopped', async () => {
  const refetch = vi.fn(async () => false);
  const refetcher = new Refetcher(refetch, () => GAP_MS);
  refetcher.ask();
  await vi.advanceTimersByTimeAsync(1.3 * GAP_MS);
  refetcher.stop();
  await vi.advanceTimersByTimeAsync(10 * GAP_MS);
  expect(refetch).toHaveBeenCalledTimes(2);
});
