import { expect, it } from 'vitest';
import { movesIn, read } from '../../../../e2e/support/records';

/** After d3, with White to move. */
const P = '-------------------X-------XX------XO---------------------------';
const TAGS = '[Event "x"]\n';

it.each([
  ['Tiger (f5d6c3d3c4)\nRose (f5d6c5f4e3)\nf5f6e6', ['f5d6c3d3c4', 'f5d6c5f4e3', 'f5f6e6']],
  ['Tiger (1. f5 d6 2. c3)', ['f5d6c3']],
  ['Alice (2100) f5d6c3', ['f5d6c3']],
  ['Alice (2100) v Bob (JP) f5 d6 c3 (or c5)', ['f5d6c3']],
  ['opening,moves,reply\nTiger,f5d6c3,d3c4', ['f5d6c3d3c4']],
  ['moves,note,id,land\nf5d6c3,d3 is the usual reply,a1b2,JP', ['f5d6c3']],
  ['black,white,moves,x\nA,B,f5d6c3,\nC,D,,f5f6e6', ['f5d6c3', 'f5f6e6']],
  ['black,white,moves,date\nA,B,f5d6c3,\nC,D,,f5f6e6\nE,f5f4e3,', ['f5d6c3', 'f5f6e6', 'f5f4e3']],
  ['black,white,moves\nA,B,f5d6c3\nTotal,1,\nTotal,,2', ['f5d6c3']],
  ['black,white,moves,result\nA,B,f5d6c3,\nC,D,,1-0', ['f5d6c3', '']],
  ['(;GM[2]PB[a1]C[see [1] for more];B[f5]TR[d6][cc];W [d6]C[c3])', ['f5d6']],
  ['1st\nf5d6c3\n2nd\nf5f6e6', ['f5d6c3', 'f5f6e6']],
  ['A\nf5d6c3\nB\nf5f6e6\n\nC\nf5f4', ['f5d6c3', 'f5f6e6', 'f5f4']],
  ['A\nf5 d6 c3\nB\nf5 f6 e6', ['f5d6c3', 'f5f6e6']],
  ['R1\nf5d6c3\nR2\nf5f6e6', ['f5d6c3', 'f5f6e6']],
  ['f5 d6 c3\nthanks', ['f5d6c3']],
  ['f5 d6 c3\nregards,\nbob', ['f5d6c3']],
  ['f5 d6 c3\nregards,\njo', ['f5d6c3']],
  ['[Variant "Romantic"] f5 *\n[Variant "October closing"] e6 *', ['f5', 'e6']],
  [`${P} O;C3:+0;\nf5d6c3`, ['', 'f5d6c3']],
  [`${P} O;C3:+0;\nc3c4`, ['c3c4']],
  [`${TAGS}1. f5 d6 *\n${P} O;c3`, ['f5d6', 'c3']],
])('%j is %j', (text, games) => expect(movesIn(text)).toEqual(games));

it.each([
  'My best game\n1. f5 d6 2. c3 d3 *',
  'MY GAME\n\n1. f5 d6 2. c3 d3 *',
  'my best game\n1. f5 d6 2. c3 d3 *',
  'My game 1. f5 d6 2. c3 d3 *',
  'Game 1: f5 d6 c3 d3 *',
  'Part 1: f5 d6\nPart 2: c3 d3 *',
  '1. f5 d6 2. c3 +2 d3 -4 *',
  '1. f5 d6 2 c3 d3',
  '1. f5 2. d6 3 c3 4. d3',
  '1. f5 d6 2. c3 d3 33 31',
  '1. f5 d6 2. c3 d3 64 0 *',
])('%j is one game, with or without tags', (text) => {
  expect([movesIn(text), movesIn(TAGS + text)]).toEqual([['f5d6c3d3'], ['f5d6c3d3']]);
});

it.each([
  [`${TAGS}1. zz yy *`, 'zz'],
  [`${TAGS}zzz yyy *`, 'zzz'],
  [`${TAGS}1. 56 64 *`, '56'],
  [`${TAGS}1. f5 d6 2. 33 31 *`, '33'],
  [`${TAGS}1. f5 d6 2. c3 3 *`, '3'],
  [`${TAGS}1. f5 d6 2. 3 d3 *`, '3'],
  [`${TAGS}1. f5 d6 2`, '2'],
  ['Tiger (f5d6zzd3)', 'zz'],
  ['opening,moves,reply\nTiger,f5d6c3,d3zz', 'zz'],
  ['A\nf5d6c3\nB', 'b'],
  ['f5d6c3\nd\nf5f6e6', 'd'],
  ['f5 d6 c3\noops', 'oops'],
])('%j is refused at %j', (text, word) => {
  expect(read(text)[0]).toMatchObject({ rule: 'unreadable', text: word });
});

it.each([
  ['Bc3]', 'Bc3'],
  [' c3 ', 'c3'],
  ['V[c3]', 'V[c3]'],
  ['B[c3//1W[d3]', 'B[c3//1W[d3]'],
])('GGF that ends in %j is refused', (end, text) => {
  expect(read(`(;GM[Othello]TY[8]B[f5]W[d6]${end};)`)).toEqual([
    { game: 1, move: 3, rule: 'misplaced', text },
  ]);
});

it.each(['Anti', 'AntiOthello', 'reversi_anti', 'Misère', 'octagonflipello', 'Losing Reversi'])(
  '%s has other rules',
  (variant) => {
    expect(read(`[Variant "${variant}"] f5 *`)).toEqual([{ game: 1, rule: 'otherRules' }]);
  },
);
