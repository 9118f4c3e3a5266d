import { describe, expect, it } from 'vitest';
import { grid, read, recordsIn } from '../../../../e2e/support/records';
import { cellIndex } from '../../cell';

/** After d3, with White to move. */
const P = '-------------------X-------XX------XO---------------------------';
const AT_P = { size: 8, start: { board: P, toMove: 'O' } };
const discAt = (cell: string) => P[cellIndex(cell, 8)!]!;

describe('a position', () => {
  it.each([
    [`${P} O;C3C4`, 'c3c4'],
    [`${P} O; Moves: c3 c4`, 'c3c4'],
    [`${P} O\nc3`, 'c3'],
    [`${P} O; C3:+0;`, ''],
    [`${P} O; C3:+0; E3:-2;`, ''],
    [`${P} O % after d3, not c4`, ''],
    [`${P} White`, ''],
    [`${P} w`, ''],
    [`${P},w,c3c4`, 'c3c4'],
    [`${P} White to move: c3 c4`, 'c3c4'],
    [`White to play\n${P}`, ''],
    [`1. ${P}\r\nWHITE\r\n`, ''],
    [`Openings\n${'-'.repeat(20)}\n${P.replace(/.{8}/g, '$&\n')}O`, ''],
    [`${P.slice(0, 40)}\n${P.slice(40)} O;C3\nC4`, 'c3c4'],
    [`id\tboard\tto_move\tbest_moves\n7\t${P}\tO\tc3`, ''],
    [`${grid(discAt)}\nWhite to move\n1... c3 2. c4`, 'c3c4'],
    [`${grid(discAt, '')}\n abcdefgh\nO`, ''],
    [`Turn: ○\n${grid((cell) => ({ X: '●', O: '○' })[discAt(cell)] ?? '·')}`, ''],
    [`${grid((cell) => discAt(cell).replace('-', ''), ',')}\r\nWhite,,,,,,,,`, ''],
    [`${grid(discAt, ' | ').replaceAll('\n', ' |\n  +---+---+\n')} |\nO to move`, ''],
    [
      `${grid(discAt, ' ', [8, 7, 6, 5, 4, 3, 2, 1]).replace(/^.*\n/, '')}\n  a b c d e f g h\nWhite's turn`,
      '',
    ],
    [
      grid((cell) => discAt(cell).replace('X', '*'))
        .replace(/^2.*/m, '$& 2 O to move')
        .replace(/^4.*/m, '$& 4 *: discs = 4'),
      '',
    ],
    ['(;GM[2]SZ[8]AB[dc:de][ed]AW[ee:ee]PL[W];W[cc])', 'c3'],
  ])('%j', (text, moves) => {
    expect(recordsIn(text)).toEqual([{ ok: true, game: expect.objectContaining({ ...AT_P, moves }) }]);
  });

  it('with coordinates and no side to move goes by its discs, and says so', () => {
    expect(recordsIn(grid(discAt))).toMatchObject([{ game: AT_P, caveats: ['side'] }]);
  });

  it.each([
    [`${P} O;C3zz`, { move: 2, rule: 'unreadable' }],
    [P, { rule: 'position' }],
    [grid(discAt).replace('O', 'Q'), { rule: 'position' }],
    [grid((cell) => ({ f5: '1', d6: '3' })[cell] ?? '.'), { rule: 'position' }],
  ])('is refused in %j', (text, fault) => expect(read(text)).toMatchObject([fault]));

  it('may be one of a list', () => {
    expect(
      read(`${P} O\n${P} X\n${P} w;c3\n3 ${P} O`).map((game: any) => game.start.toMove + game.moves),
    ).toEqual(['O', 'X', 'Oc3', 'O']);
  });

  it('in SGF may be the usual one, in rectangles', () => {
    expect(read('(;GM[2]AW[dd:dd][ee:ee]AB[de:de][ed:ed];B[f5])')).toEqual([
      { size: 8, moves: 'f5', discs: [4, 1], finished: false },
    ]);
  });
});
