import { describe, expect, it } from 'vitest';
import { movesIn, properties, read } from '../../../../e2e/support/records';
import { cellsOf, WIPE_OUT } from '../../../../e2e/support/transcripts';

const GAME = 'f5f6e6f4g5e7';
const CELLS = cellsOf(GAME);
const PAIRS = ['1. f5 f6', '2. e6 f4', '3. g5 e7'];

describe('several games', () => {
  it.each([
    `${WIPE_OUT}\n${GAME}`,
    `${WIPE_OUT} 64-0 ${GAME} 5-5`,
    `${cellsOf(WIPE_OUT).join('\n')}\n${CELLS.join('\n')}`,
    `[Event "1"]\n${WIPE_OUT}\n[Event "2"]\n${PAIRS.join('\n')}`,
    `(;${properties(cellsOf(WIPE_OUT)).join('')};)\n${GAME}`,
  ])('%j', (text) => expect(movesIn(text)).toEqual([WIPE_OUT, GAME]));

  it.each([
    'f5d6 Alpha\nf5f6 Beta',
    'F5d6\tX-square Opening (t3)\r\nF5f6\tNo Kung, variation II',
    'f5d6 | alpha\nf5f6 | beta',
    'f5 d6 Alpha\nf5 f6 Beta',
    'f5d6 虎\nf5f6 兔',
    'Alpha: f5 d6\nBeta: f5 f6',
    'alpha\nf5 d6\nbeta\nf5 f6',
    'Table B2: f5d6\nTable B3: f5f6',
    '"f5d6","Alpha"\n"f5f6","Beta"',
    '1. f5d6\n2. f5f6',
    'f5 d6\nf5 f6',
    'f5\nd6\n\nf5\nf6',
    '1. f5\n2. d6\n1. f5\n2. f6',
    'eOthello_game_id,winner,game_moves\n1050515,-1,f5d6\n1050516,1,f5f6',
    '7,1,f5d6,,\n,,,,\n8,0,f5f6,,',
  ])('in the list %j', (text) => expect(movesIn(text)).toEqual(['f5d6', 'f5f6']));

  it.each([
    ['f5f6\ne6f4', ['f5f6', 'e6f4']],
    ['f5f6\ne6f4\nf5d6', ['f5f6', 'e6f4', 'f5d6']],
    ['f5 f6 Diagonal\ne6 f4 Perpendicular', ['f5f6', 'e6f4']],
    ['First\nf5 f6\nSecond\ne6 f4', ['f5f6', 'e6f4']],
    ['f5d6c3\nf5f6\ng6e7', ['f5d6c3', 'f5f6', 'g6e7']],
    ['f5f6\ne6f4\ng5e7', [GAME]],
    ['f5 f6\ne6 f4', ['f5f6e6f4']],
    ['1. f5 f6\n2. e6 f4', ['f5f6e6f4']],
  ])('%j is %j: lines that are each a game are a list, unless they are rounds', (text, games) => {
    expect(movesIn(text)).toEqual(games);
  });

  it.each([',', ';', '\t'])('in a table parted by %j have its names and tags', (between) => {
    const rows = [
      ['Id', 'Black player', 'White', 'Moves', 'Date', 'Tournament', 'Result'],
      ['a1b2', '"""B2"", Ann; Lee"', 'R2D2', 'f5f6', '2024-03-11', '"Club\nnight"', '1-0'],
      ['c3d4', 'Bob', 'Cy', '"e6, f4"', '', '', ''],
    ];
    expect(
      read(`Games of the club\r\n${rows.map((row) => row.join(between)).join('\r\n')}\r\n`),
    ).toMatchObject([
      {
        moves: 'f5f6',
        names: ['"B2", Ann; Lee', 'R2D2'],
        tags: { Date: '2024-03-11', Event: 'Club night', Result: '1-0' },
      },
      { moves: 'e6f4', names: ['Bob', 'Cy'] },
    ]);
  });

  const GOOD = [
    `${GAME}`,
    `[Event "x"]\n${PAIRS.join('\n')}`,
    `(;GM[Othello]${properties(CELLS).join('')};)`,
  ] as const;
  it.each([
    [GOOD[0], 'f5d6a1c3', 'flipsNothing'],
    [GOOD[0], 'a1f6e6f4', 'flipsNothing'],
    [GOOD[0], 'f5f6zzf4', 'unreadable'],
    [GOOD[1], '[Event "x"]\n1. f5 a1\n2. e6 f4\n\n3. c4 c3', 'flipsNothing'],
    [GOOD[1], '[Size "4"]\n1. b1 a1', 'size'],
    [GOOD[1], '[Variant "Anti-Othello"]\n1. f5 d6', 'otherRules'],
    [GOOD[1], '[Event "x"]\n1. f5 {never closed\n2. c4 c3', 'unclosed'],
    [GOOD[2], '(;GM[Othello]TY[4]BO[4 ---- -O*- -*O- ---- *]B[b1];)', 'size'],
    [GOOD[2], '(;GM[Othello]TY[8a]B[f5]W[d6];)', 'otherRules'],
    [GOOD[2], '(;GM[Othello]TY[s8r20a]B[f5]W[d6];)', 'otherRules'],
    [GOOD[2], '(;GM[Othello]B[f5]W[d', 'unclosed'],
    [GOOD[2], '(;GM[Othello]B[f5]', 'unclosed'],
  ])('like %j are read around %j', (good, bad, rule) => {
    expect(movesIn([good, bad, good].join('\n'))).toMatchObject([GAME, { game: 2, rule }, GAME]);
  });
});
