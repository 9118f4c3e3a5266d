import { expect, it } from 'vitest';
import { range } from '../../../games/range';
import { jsonPieces } from './json-pieces';
import { inTurn, mapSlices, SLICE } from './slices';

it('runs one slice in a turn of the event loop, however many long jobs there are', async () => {
  let turn = 0;
  let ticking = setImmediate(function tick() {
    turn++;
    ticking = setImmediate(tick);
  });
  const items = range(5 * SLICE + 1);
  const turns: number[] = [];
  const copy = (slice: number[]) => {
    if (slice[0] !== 0) turns.push(turn);
    return slice;
  };
  const copies = await Promise.all(range(4).map(() => mapSlices(items, copy)));
  clearImmediate(ticking);
  expect(copies).toEqual(range(4).map(() => items));
  expect(new Set(turns).size).toBe(4 * 5);
});

it('goes on after a slice that fails', async () => {
  const [failing, next] = [inTurn(() => Promise.reject(new Error('Broken'))), inTurn(() => 'done')];
  await expect(failing).rejects.toThrow('Broken');
  expect(await next).toBe('done');
});

it.each([0, 500, 501, 1000, 5001])(
  'serialises a list of %i as JSON.stringify does, in short pieces',
  async (length) => {
    const list = range(length).map((n) => ({ n, none: undefined }));
    for (const value of [list, { gone: undefined, 'a"b': null, list, at: new Date(0) }]) {
      const pieces = [];
      for await (const piece of jsonPieces(value)) pieces.push(piece);
      expect(pieces.join('')).toBe(JSON.stringify(value));
      expect(Math.max(...pieces.map((piece) => piece.length))).toBeLessThan(6000);
    }
  },
);
