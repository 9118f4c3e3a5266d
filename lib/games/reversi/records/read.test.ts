import { describe, expect, it } from 'vitest';
import { grid, movesIn, properties, read, recordsIn } from '../../../../e2e/support/records';
import { BLACK_MUST_PASS, cellsOf, WIPE_OUT } from '../../../../e2e/support/transcripts';
import { startingBoard } from '../board';

const GAME = 'f5f6e6f4g5e7';
const CELLS = cellsOf(GAME);
const PAIRS = ['1. f5 f6', '2. e6 f4', '3. g5 e7'];
const START = startingBoard(8);

describe('what a record says besides', () => {
  it.each([
    ['[Event "x"]\n\n1. P@f4 P@d3 *', { moves: 'f5d6' }],
    [
      '[Event "Cup"][Date "2024.03.11"][Round "?"][Result "0-1"][WhiteRating "591"][Opening "Tiger"] f5 d6 0-1',
      { tags: { Event: 'Cup', Date: '2024.03.11', Result: '0-1', WhiteElo: '591', Opening: 'Tiger' } },
    ],
    ['[Black "Ann"] f5 d6 1/2-1/2', { tags: { Result: '1/2-1/2' } }],
    ['f5d6 0-1', { tags: { Result: '0-1' } }],
    [`[Result "0-1"] ${WIPE_OUT}`, { tags: { Result: '0-1' } }],
    [
      '[Event "x"] 1. f5 {[%emt 0:00:03.5]} d6 2. c3 {[%clk 0:09:00] [%emt 0:01:00]} *',
      { spentMs: [3500, null, 60_000] },
    ],
    [
      '(;PC[GGS]DT[2003-4-5 12:33]RB[2196.3]TI[05:00/0:02/02:00]RE[-2.0]B[f5//0.01]W[d6/2.3/1:01];)',
      {
        tags: { Site: 'GGS', Date: '2003.04.05', BlackElo: '2196.3', TimeControl: '300+2', Result: '31-33' },
        spentMs: [10, 61_000],
      },
    ],
    [
      '[Event "x"] 1. f5 d6 (1... f6 (1... f4) 2. e6) (a fine move) 2. c3 *',
      { variations: 'f5d6(f6(f4)e6)c3' },
    ],
    ['(;GM[2];B[f5](;W[d6](;B[c3])(;B[c5]))(;W[f6];B[e6])(;W[f4]))', { variations: 'f5d6(f6e6)(f4)c3(c5)' }],
    ['f5d6c3\tTiger, main line', { tags: { Event: 'Tiger, main line' } }],
  ])('%j', (text, game) => {
    expect(recordsIn(text)).toEqual([{ ok: true, game: expect.objectContaining(game) }]);
  });

  it('is a side line as far as that is legal, with a note', () => {
    expect(recordsIn('[Event "x"] 1. f5 d6 (1... f6 2. a1 b2) *')).toMatchObject([
      { game: { moves: 'f5d6', variations: 'f5d6(f6)' }, caveats: ['variation'] },
    ]);
  });
});

describe('one game', () => {
  it.each(
    Object.entries({
      'run together': GAME,
      'in capitals': GAME.toUpperCase(),
      'in wide letters': 'Ｆ５ｆ６ｅ６　ｆ４ｇ５ｅ７',
      ...Object.fromEntries(
        [
          ' ',
          ',',
          ', ',
          ';',
          '; ',
          ' ; ',
          '\t',
          '-',
          ' - ',
          '|',
          '/',
          '.',
          '\u00a0',
          '\n',
          '\r',
          '\r\n',
          '\n\n',
        ].map((separator) => [`split by ${JSON.stringify(separator)}`, CELLS.join(separator)]),
      ),
      'after a byte-order mark': `\ufeff${GAME}`,
      'as JSON': JSON.stringify(CELLS),
      'in brackets': '(f5 f6) (e6 f4)\n(g5 e7)',
      numbered: PAIRS.join(' '),
      'numbered with no spaces': '1.f5 2.f6 3)e6 4:f4 5g5 6-e7',
      'a round a line': PAIRS.join('\n'),
      'a round a paragraph': PAIRS.join('\n\n'),
      'with its sides': CELLS.map((cell, index) => `${index % 2 ? 'White' : 'Black'}: ${cell}`).join('\n'),
      'with running scores': '1. f5 f6 3-3\n2. e6 f4 4-4\n3. g5 e7 5-5',
      'under a title': `Club night, 2024-03-11: Ann v Bob (table B2)\n${'-'.repeat(70)}\n\n${GAME}`,
      'under a title that opens with a cell': `A1 league\n${GAME}`,
      'under a title with a result': `Black wins 47-17 (2 x 2 teams {sic}, Draw\nBlack: Ann  White: Bob\n${GAME}`,
      'as a table': `move,cell\n${CELLS.map((cell, index) => `${index + 1},"${cell}",0:03`).join('\n')}`,
      'under a comment': `# after f5 d6\n${GAME} // the end`,
      'after a label': `Game 1: ${GAME}`,
      'before a result': `${GAME} 5-5 agreed`,
      'above a footer': `${GAME}\nPlayed on an 8x8 board`,
      'in a logbook': '+f5-f6+e6-f4+g5-e7: +00 10',
      'in PGN with remarks':
        '[Event "a1 b2"]\n[Black "?"]\n\n1. f5! {not\n d3} f6 $1 (1... d6 (1... f4)\n 2. c3) ; or d6 c3\n2. e6?! f4 3. g5 e7 *',
      'in PGN with curly quotes': `[event “a1 b2”] ${PAIRS.join(' ')}`,
      'in GGF': `1 (;GM[Othello]TY[8]${properties(CELLS.map((cell) => `${cell}/-1.5/0.01`)).join('')};)`,
      'in GGF in lower case, wrapped': `(;gm[othello]\r\n${properties(CELLS).join('\r\n').toLowerCase()};)`,
      'in SGF with letters for rows': `(;GM[2]SZ[8];${properties(['fe', 'ff', 'ef', 'fd', 'ge', 'eg']).join(';')})`,
      'in SGF with branches':
        '(;GM[2]C[a\\] ) B[a1\\]];B[f5](;W[f6];B[e6];W[f4](;B[g5];W[e7])(;B[e3]))(;W[d6]))',
      'with its players': CELLS.map((cell, index) => `${index % 2 ? 'Bob' : 'Ann'}: ${cell}`).join('\n'),
      'with letters for its sides': CELLS.map((cell, index) => `${'BW'[index % 2]} ${cell}`).join(' '),
      'as a score sheet with times and remarks':
        'Move;Black;White;Time;Note\r\n1;f5;f6;3s;\r\n2;e6;f4;0:04;the usual reply\r\n3;g5;e7;1,5;',
      'in a sentence': `I played ${CELLS.join(' ')} but lost later`,
      'in a mail': `Subject: Re: our game\n\nHi Al,\n\n> > f5f6e6\n> > f4g5e7\n\n-- \nJo`,
      'wrapped within a move': 'f5f6e\n6f4g5e7',
      'wrapped as quoted-printable': 'f5f6e=\r\n6f4=\r\ng5e7',
      'wrapped within a remark': 'f5 f6 (or d6\nc3) e6 f4 g5 e7',
      'in PGN with a wrapped tag': `> [Event "Club\n> night"]\n>\n> ${PAIRS.join('\n> ')} *`,
      'in PGN from a spreadsheet': `"[Event ""x""]",,\r\n"[Black ""Ann""]",,\r\n,,\r\n1.,f5,f6\r\n2.,e6,f4\r\n3.,g5,e7`,
      'in PGN with no dots': '[Event "x"]\n1 f5 f6 2 e6 f4 3 g5 e7 1/2-1/2',
      'in PGN among titles': `[Event "x"]\nRound 1\nTranscript: ${GAME}\nRound 2`,
      'told in words': CELLS.map((cell, index) => `${index % 2 ? 'White' : 'Black'} plays ${cell}`).join(
        '\n',
      ),
      'in PGN above a title': `[Event "x"]\n${PAIRS.join('\n')}\n\nRound 2 follows`,
      'in GGF wrapped anywhere': `(;GM[Oth\nello]P\nB[Ann]${properties(CELLS).join('').replace('6', '\n6')};)`,
      'as a paper transcript': grid((cell) => String(CELLS.indexOf(cell) + 1 || '').padStart(2), '|'),
      'after the usual position': `${START} X\n${GAME}`,
    }),
  )('%s', (_, text) => {
    expect(read(text)).toMatchObject([{ size: 8, moves: GAME, discs: [3, 7], finished: false }]);
  });

  it.each(['', ' pass ', 'PA', '--', ' -- ', '\nps\n'])('with a forced pass written as %j', (pass) => {
    expect(movesIn(`${BLACK_MUST_PASS}${pass}c3`)).toEqual([`${BLACK_MUST_PASS}c3`]);
  });

  it('that is over may be followed by passes and words', () => {
    expect(read(`${WIPE_OUT} pass pass well played`)).toEqual([
      { size: 8, moves: WIPE_OUT, discs: [13, 0], finished: true },
    ]);
  });

  it.each([
    ['f5', 8],
    ['f5e5', 12],
    ['f5\ne5', 12],
    ['G6 E7', 10],
    ['Size: 12x12\nf5', 12],
    ['[Size "12"] 1. f5', 12],
    ['(;TY[12]B[f5];)', 12],
  ])('%j is on a board of %i', (text, size) => expect(read(text)).toMatchObject([{ size }]));

  it.each([
    ['[Result "0-1"][Termination "Time forfeit"] f5 d6 0-1', 0, 'timeout'],
    ['(;RE[+64.000:r]B[f5]W[d6];)', 1, 'surrender'],
    ['(;RE[-12.000:t]B[f5]W[d6];)', 0, 'timeout'],
    ['(;RE[W+Resign];B[f5];W[d6])', 0, 'surrender'],
    ['f5 d6 black resigns', 0, 'surrender'],
  ])('%j has an ending', (text, loser, reason) => {
    expect(read(text)).toMatchObject([{ moves: 'f5d6', finished: false, ending: { loser, reason } }]);
  });

  it.each([
    `OX${'-'.repeat(62)} O; C1:+64;\nc1`,
    '[FEN "8/8/8/8/8/8/8/Pp6 w - - 0 1"] 1... c1',
    `(;BO[8 O*${'-'.repeat(62)} O]W[c1];)`,
    '(;AB[b1]AW[aa]PL[W];W[c1])',
  ])('%j starts from its own position', (text) => {
    const start = { board: `OX${'-'.repeat(62)}`, toMove: 'O' };
    expect(read(text)).toEqual([{ size: 8, start, moves: 'c1', discs: [0, 3], finished: true }]);
  });
});

describe('a fault', () => {
  it.each([
    ['f5d6a1', 1, 3, 'flipsNothing'],
    ['f5 d6\nf5', 1, 3, 'cellTaken'],
    ['f5 d6\na1 c3', 1, 3, 'flipsNothing'],
    ['f5 d6 z9', 1, 3, 'offBoard'],
    ['f5 d6 j10', 1, 3, 'offBoard'],
    ['f5d6cc3d3', 1, 3, 'unreadable'],
    ['1. f5 d6\n2. c3 xx', 1, 4, 'unreadable'],
    ['f5 pass c3', 1, 2, 'needlessPass'],
    ['f5 pass d6', 1, 2, 'needlessPass'],
    ['(;B[f5]B[d6];)', 1, 2, 'outOfTurn'],
    ['g6e7a1', 1, 3, 'flipsNothing'],
    [`${BLACK_MUST_PASS} pass a1`, 1, 17, 'flipsNothing'],
    [`${WIPE_OUT}a1`, 1, 10, 'gameOver'],
    [`${WIPE_OUT}\na1d6`, 2, 1, 'flipsNothing'],
    [`${GAME}\nf5d6c3a1`, 2, 4, 'flipsNothing'],
    ['[Event "x"]\n\n1. zz yy *', 1, 1, 'unreadable'],
    ['[Event "x"]\n\n1. Nf3 Nc6 *', 1, 1, 'unreadable'],
    ['f5 d6 c3 oops', 1, 4, 'unreadable'],
    ['f5d6 zz', 1, 3, 'unreadable'],
    ['f5d6 Alpha c3', 1, 3, 'unreadable'],
    [`[Event "1"] f5 *\n[Event "2"]\n1. f5 d6\n2. f5 d6`, 2, 3, 'cellTaken'],
  ])('in %j is in game %i at move %i', (text, game, move, rule) => {
    expect(read(text).at(-1)).toMatchObject({ game, move, rule });
  });

  it.each([
    ['f5 d6 {never closed c3', 'unclosed'],
    ['[Event "?"] f5 (d6 c3', 'unclosed'],
    ['f5 d6 (c3 d3', 'unclosed'],
    ['(;GM[Othello]B[f5]W[d', 'unclosed'],
    ['(;GM[1]SZ[19];B[dd])', 'otherGame'],
    ['(;TY[6]B[c2];)', 'size'],
    ['(;SZ[99999999]AB[aa])', 'size'],
    [`${START.slice(1)} X f5`, 'position'],
    ['[FEN "8/8 b"] f5', 'position'],
  ])('in %j is of the record', (text, rule) => expect(read(text)).toEqual([{ game: 1, rule }]));

  it.each(['', 'Dear Ann, see you at 8.', 'Othello 8x8', 'PK\x03\x04\x14\0\x08\nf5\n'])(
    '%j holds no game',
    (text) => {
      expect(read(text)).toEqual([]);
    },
  );
});

describe('a long text that is one game', () => {
  it('is refused at the second lost turn in a row', () => {
    expect(read(`${GAME} {out of time passes}\n${'pass\n'.repeat(20_000)}`)).toMatchObject([
      { rule: 'needlessPass', move: 7 },
    ]);
  });

  it('is read once, though many sizes follow its moves', () => {
    expect(read('f5 '.repeat(170_000) + '8x8 '.repeat(125_000))[0]).toMatchObject({
      rule: 'cellTaken',
      move: 2,
    });
  });
});
