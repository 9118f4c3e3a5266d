import { getEventListeners } from 'node:events';
import { expect, it, vi } from 'vitest';
import { timeLimit } from './time-limit';

const HOUR_MS = 3_600_000;

it('ends with the signal that it is given, also one that has ended already', () => {
  const caller = new AbortController();
  const limit = timeLimit(HOUR_MS, caller.signal);
  expect(limit.aborted).toBe(false);
  caller.abort();
  expect(limit.aborted).toBe(true);
  expect(timeLimit(HOUR_MS, caller.signal).aborted).toBe(true);
});

it('ends when its time is up, and then lets go of the signal', () => {
  const [caller, timer] = [new AbortController(), new AbortController()];
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(timer.signal);
  const limits = [timeLimit(500), timeLimit(500, caller.signal)];
  expect(timeout).toHaveBeenCalledWith(500);
  timer.abort();
  expect(limits.map(({ aborted }) => aborted)).toEqual([true, true]);
  expect(getEventListeners(caller.signal, 'abort')).toEqual([]);
});
