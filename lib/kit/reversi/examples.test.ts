import { expect, it } from 'vitest';
import { kit } from '../../../e2e/support/kit';
import * as rules from '../../../examples/rules.mjs';
import { seededRandom } from '../../../scripts/seeded-random';
import { pick } from '../../games/random';
import { countDiscs, SIZES } from '../../games/reversi/board';
import { stateAfter } from '../../games/reversi/line';
import { start } from '../../games/reversi/rules';

it.each(SIZES)('the students’ rules agree with the site’s on a board of %i', (size) => {
  const random = seededRandom(size);
  for (let game = 0; game < 5; game++) {
    for (let state = start(size); state.turn !== null;) {
      const { board, legal } = state;
      const [side, move] = [rules.SIDES[state.turn], pick(legal, random)];
      expect([rules.legalMoves(board, side), rules.countDiscs(board, 'O')]).toEqual([
        legal,
        countDiscs(board)[1],
      ]);
      state = stateAfter(state, rules.cellName(board, move))!;
      expect(rules.play(board, side, move)).toBe(state.board);
    }
  }
});

it('the two searching examples choose the same moves', async () => {
  const players = [
    'lines:python3 examples/search.py 2',
    `lines:"${process.execPath}" --import tsx examples/search.ts 2`,
  ];
  const { out } = await kit(
    'duel',
    ...players,
    '--games',
    '2',
    '--seed',
    '1',
    '--concurrency',
    '1',
    '--json',
  );
  expect(JSON.parse(out)).toMatchObject({ games: 2, distinct: 1, forfeits: [0, 0] });
});
