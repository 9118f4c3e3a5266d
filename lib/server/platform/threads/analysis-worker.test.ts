import { afterEach, expect, it, vi } from 'vitest';
import { startingBoard } from '../../../games/reversi/board';
import { examine } from './analysis-worker';

afterEach(() => vi.restoreAllMocks());

/** Runs a job under a clock that moves a millisecond at each look, and for as long as each wait lasts. */
function run(ms: number, { waited = 0, standsStill = false }) {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => now++);
  vi.spyOn(Atomics, 'wait').mockImplementation((flag, index, value, timeout) => {
    if (flag[index] !== value) return 'not-equal';
    now += Math.max(0, timeout!);
    return 'timed-out';
  });
  const flags = { standStill: Int32Array.of(Number(standsStill)), stop: Int32Array.of(0) };
  const { nodes } = examine({ job: { board: startingBoard(8), seat: 0, ms }, askedAt: -waited, ...flags });
  return { nodes, took: now };
}

it('does little while the opponent’s turns fill their threads, and still answers in time', () => {
  const [free, held] = [run(500, {}), run(500, { standsStill: true })];
  expect(held.nodes).toBeLessThan(free.nodes / 5);
  expect(held.nodes).toBeGreaterThan(free.nodes / 20);
  expect(held.took).toBeCloseTo(500, -1.3);
});

it('loses time only to a long wait for a thread', () => {
  expect(run(200, { waited: 900 }).took).toBeCloseTo(200, -1.3);
  expect(run(200, { waited: 1150 }).took).toBeCloseTo(50, -1.3);
});
