import { expect, it } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { cellsOf, THROWN_AWAY, WIPE_OUT } from '../../../../e2e/support/transcripts';
import { analyse } from '../../../games/reversi/ai/analyse';
import type { Line } from '../../../games/reversi/line';
import { DAY_MS } from '../../../match/durations';
import type { Runtime } from '../../node/wiring/runtime';
import type { AnalysisJob } from '../../platform/threads/analysis-worker';

const site = new TestSite();

/** A node whose engine looks one move ahead outside the endgame, and lists the boards that it was asked about. */
async function countingNode() {
  const asked: string[] = [];
  const examine = async (job: AnalysisJob) => {
    asked.push(job.board);
    return analyse(job.board, job.seat, { ...job, depth: 1 });
  };
  return { asked, node: await site.node({ examine }) };
}

async function finish(node: Runtime, userId: string, line: Line) {
  for (;;) {
    const review = value(await node.coach.reviews.advance(userId, line));
    if (review.done) return review;
  }
}

it('works out each position once, across two readers and a restart', async () => {
  const line: Line = { size: 8, moves: THROWN_AWAY };
  const first = await countingNode();
  const readers = [await site.guest(first.node), await site.guest(first.node)];
  expect(value(await first.node.coach.reviews.advance(readers[0]!, line))).toMatchObject({
    done: false,
    total: 61,
    positions: { length: 8 },
  });

  const { node, asked } = await countingNode();
  const [review, same] = await Promise.all(readers.map((reader) => finish(node, reader, line)));
  expect(same).toEqual(review);
  expect(value(await node.coach.reviews.advance(readers[0]!, line))).toEqual(review);
  expect(asked).toHaveLength(61 - 8);

  expect(review!.turningPoint).toBe(51);
  expect(review!.mistakes.at(-1)).toEqual({
    ply: 51,
    seat: 0,
    move: 'a3',
    better: expect.stringMatching(/a5|h6/),
    cost: 38,
    exact: true,
    grade: 'blunder',
  });
  expect(review!.positions.slice(42).every(({ exact }) => exact)).toBe(true);
});

it('is closed, stored or not, to a player in a live rated game, until that is over', async () => {
  const { node, asked } = await countingNode();
  const stored: Line = { size: 8, moves: WIPE_OUT };
  await finish(node, await site.guest(node), stored);
  const table = await site.match(node);
  await site.play(node, table, 'e6f4');

  asked.length = 0;
  for (const player of table.players) {
    for (const line of [stored, { size: 8, moves: 'e6f4' } as const]) {
      expect(await node.coach.reviews.advance(player, line)).toMatchObject({ code: 'engine-closed' });
    }
  }
  expect(asked).toEqual([]);
  await node.matches.surrender(table.matchId, table.players[0]!);
  expect(value(await node.coach.reviews.advance(table.players[0]!, stored)).done).toBe(true);
});

it('does one piece of work at a time for a caller', async () => {
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  const node = await site.node({
    examine: (job) => held.then(() => analyse(job.board, job.seat, { depth: 1 })),
  });
  const reader = await site.guest(node);
  const both = ['c4', 'd3'].map((moves) => node.coach.reviews.advance(reader, { size: 8, moves }));
  expect(await Promise.race(both)).toMatchObject({ code: 'analysis-running' });
  release();
  expect((await Promise.all(both)).filter(({ ok }) => ok)).toHaveLength(1);
});

it('forgets a review after a year', async () => {
  const { node, asked } = await countingNode();
  const reader = await site.guest(node);
  const line: Line = { size: 8, moves: 'f5d6' };
  const positions = cellsOf(line.moves).length + 1;
  for (const [days, times] of [
    [0, 1],
    [364, 1],
    [2, 2],
  ] as const) {
    await site.leap(days * DAY_MS, node);
    await node.coach.reviews.clearOld();
    await finish(node, reader, line);
    expect(asked).toHaveLength(times * positions);
  }
});

it('is not taken back by a slower node', async () => {
  const line: Line = { size: 10, moves: 'f7e7d6' };
  const { node } = await countingNode();
  const readers = [await site.guest(node), await site.guest(node)];
  const slow = await site.node({
    async examine(job) {
      await finish(node, readers[0]!, line);
      site.time += 1000;
      return analyse(job.board, job.seat, { ...job, depth: 1 });
    },
  });
  expect(value(await slow.coach.reviews.advance(readers[1]!, line)).positions).toHaveLength(1);
  const reader = await countingNode();
  expect(value(await reader.node.coach.reviews.advance(readers[1]!, line)).done).toBe(true);
  expect(reader.asked).toEqual([]);
});
