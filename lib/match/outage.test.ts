import fc from 'fast-check';
import { expect, it } from 'vitest';
import { momentAfter, outagesSince, pausedFor, runningTime } from './outage';

it('adds ten seconds to reconnect, once where outages follow closely', () => {
  const stored = [
    { from: 1000, to: 5000 },
    { from: 6000, to: 8000 },
  ];
  const outages = outagesSince(stored, 0);
  expect(runningTime(outages, 0, 20_000)).toBe(3000);
  expect(pausedFor(outages, 9000)).toBe(9000);
  expect(pausedFor(outages, 19_000)).toBe(0);
});

it('does not touch a match that started after it', () => {
  expect(outagesSince([{ from: 1000, to: 5000 }], 5001)).toEqual([]);
});

it('finds the first moment at which a clock has run for a given time', () => {
  const time = fc.integer({ min: 1, max: 100_000 });
  const property = fc.property(fc.uniqueArray(time), time, time, (edges, from, ms) => {
    edges.sort((a, b) => a - b);
    const stored = edges.flatMap((to, index) => (index % 2 ? [{ from: edges[index - 1]!, to }] : []));
    const outages = outagesSince(stored, 0);
    const moment = momentAfter(outages, from, ms);
    expect(runningTime(outages, from, moment)).toBe(ms);
    expect(runningTime(outages, from, moment - 1)).toBe(ms - 1);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
