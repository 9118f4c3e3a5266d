import { afterAll, expect, it } from 'vitest';
import { range } from '../../../games/range';
import { startingBoard } from '../../../games/reversi/board';
import { reversi } from '../../../games/reversi/game';
import { start } from '../../../games/reversi/rules';
import { createThreads } from './pool';

const pool = createThreads();
afterAll(() => pool.close());

it('takes a turn while endless analyses fill their threads, and ends those when they are given up', async () => {
  const controller = new AbortController();
  let ended = 0;
  const endless = range(5).map(() =>
    pool.examine({ board: startingBoard(12), seat: 0 }, controller.signal).finally(() => ended++),
  );

  const view = reversi.view(start(8), 0);
  const turn = { level: 4, seat: 0, options: { size: 8 }, view } as const;
  const answer = await pool.think({ game: 'reversi', turn, answerBy: Infinity });
  expect(answer).toMatchObject({ action: { cell: expect.toBeOneOf(view.legal) } });
  expect(ended).toBe(0);

  controller.abort();
  for (const { move, exact } of await Promise.all(endless))
    expect([typeof move, exact]).toEqual(['string', false]);
});
