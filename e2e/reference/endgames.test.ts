import { expect, it } from 'vitest';
import { analyse } from '../../lib/games/reversi/ai/analyse';
import { ownerOf } from '../../lib/games/reversi/board';
import { ffoRows } from './folder';

// `npm run bench:ai` solves the five longer ones.
const short = ffoRows().filter(([, , , empties]) => Number(empties) <= 16);

it('has 19 short FFO endings', () => expect(short).toHaveLength(19));

it.each(short)('scores every move of FFO #%s', (_id, board, toMove, _empties, score, _best, all) => {
  const found = analyse(board!, ownerOf(toMove)!, { everyMove: true });
  expect(found).toMatchObject({ exact: true, score: Number(score) });
  expect(found.moves.map((each) => `${each.move}:${each.score}`).sort()).toEqual(all!.split(',').sort());
});
