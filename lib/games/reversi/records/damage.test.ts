import fc from 'fast-check';
import { expect, it } from 'vitest';
import { recordsIn } from '../../../../e2e/support/records';
import { seededRandom } from '../../../../scripts/seeded-random';
import { cellName } from '../../cell';
import { pick } from '../../random';
import { firstState, movesOf, setupOf, stateAfter, statesOf } from '../line';

const RUNS = Number(process.env.FUZZ_RUNS ?? 150);

function randomGame(seed: number, length: number) {
  const random = seededRandom(seed);
  const moves: string[] = [];
  for (let state = firstState({ size: 8 }); state.turn !== null && moves.length < length;) {
    moves.push(cellName(pick(state.legal, random), 8));
    state = stateAfter(state, moves.at(-1)!)!;
  }
  return moves;
}

const inRows = (words: string[], count: number) =>
  Array.from({ length: Math.ceil(words.length / count) }, (_, row) =>
    words.slice(row * count, (row + 1) * count),
  );
const rounds = (moves: string[]) =>
  inRows(moves, 2).map((round, index) => `${index + 1}. ${round.join(' ')}`);
const wrap = (text: string) => text.replace(/(.{1,72})(?: |$)/g, '$1\n');
const AFTER_F5 = setupOf(statesOf({ size: 8, moves: 'f5' })[1]!);

/** `seats` has who plays each move. */
const LAYOUTS: Record<string, (moves: string[], seats: number[]) => string> = {
  'run together': (moves) => moves.join(''),
  'run together, with a name': (moves) => `${moves.join('')} Alpha`,
  'run together and wrapped': (moves) =>
    inRows(moves, 36)
      .map((row) => row.join(''))
      .join('\n'),
  spaced: (moves) => moves.join(' ').toUpperCase(),
  'spaced and wrapped': (moves) => wrap(moves.join(' ')),
  'with commas': (moves) => moves.join(', '),
  'with semicolons': (moves) => moves.join(' ; '),
  'a move a line': (moves) => moves.join('\r\n'),
  'a move a paragraph': (moves) => moves.join('\n\n'),
  'a round a line': (moves) =>
    inRows(moves, 2)
      .map((round) => round.join(' '))
      .join('\n'),
  'numbered rounds': (moves) => rounds(moves).join('\n'),
  'numbered and wrapped': (moves) => wrap(rounds(moves).join(' ')),
  'a score sheet': (moves) =>
    inRows(moves, 2)
      .map((round, index) => [index + 1, ...round].join())
      .join('\n'),
  'a table': (moves) => `Black,White,Moves\nAnn,Bob,${moves.join('')}`,
  'a logbook': (moves, seats) => `${moves.map((move, ply) => '+-'[seats[ply]!] + move).join('')}: +00 10`,
  PGN: (moves) => `[Event "x"]\n\n${wrap(`${rounds(moves).join(' ')} *`)}`,
  'PGN with no result': (moves) => `[Event "x"]\n${rounds(moves).join('\n')}`,
  GGF: (moves, seats) =>
    `(;GM[Othello]${moves.map((move, ply) => `${'BW'[seats[ply]!]}[${move}//1]`).join('')};)`,
};

const cell = fc.nat(63).map((index) => cellName(index, 8));
/** Another cell, one off the board, a half or the halves swapped, a doubled letter, or a word. */
const slips = fc.oneof(
  cell.map((other) => () => other),
  fc.constantFrom<((move: string) => string)[]>(
    (move) => `${move[0]}9`,
    (move) => `${move[0]}0`,
    (move) => `z${move[1]}`,
    (move) => move[0]!,
    (move) => `${move[1]}${move[0]}`,
    (move) => `${move[0]}${move}`,
    (move) => `\ufffd${move[1]}`,
    () => 'zz',
    () => 'oops',
  ),
);

/** One game is read, or else none. If one is, it has every move, and the damaged one as it stands. */
function check(text: string, damaged: string[]) {
  const read = recordsIn(text);
  const games = read.flatMap((each) => (each.ok ? each.game.moves : []));
  if (games.length > 0) expect(read, text).toMatchObject([{ game: { moves: damaged.join('') } }]);
  return games.length > 0;
}

it.each(Object.entries(LAYOUTS))(
  'a damaged move in a record %s gives a refusal or that very move, never a shorter game',
  (_, write) => {
    const outcomes = new Set<boolean>();
    const lengths = fc.oneof(fc.integer({ min: 5, max: 59 }), fc.constant(60));
    fc.assert(
      fc.property(fc.nat(), lengths, fc.oneof(fc.nat(), fc.constant(-1)), slips, (seed, length, at, slip) => {
        const moves = randomGame(seed, length);
        const seats = statesOf({ size: 8, moves: moves.join('') }).map(({ turn }) => turn ?? 0);
        expect(check(write(moves, seats), moves)).toBe(true);
        const ply = at % moves.length;
        const damaged = moves.with(ply, slip(moves.at(ply)!));
        outcomes.add(check(write(damaged, seats), damaged));
      }),
      { seed: 20, numRuns: RUNS },
    );
    expect(outcomes).toContain(false);
  },
);

it.each(['', '//1'])('a GGF move with %j after its cell is never lost with its name or a bracket', (time) => {
  const breaks = fc.constantFrom<((side: string, value: string) => string)[]>(
    (side, value) => `${side}${value}]`,
    (side, value) => `${side}[${value}`,
    (side, value) => `${side}${value}`,
    (side, value) => `${side}]${value}]`,
    (side, value) => `${side}(${value})`,
    (side, value) => `${side})${value}]`,
    (side, value) => `${side}[${value}[`,
    (side, value) => `${side}${side}[${value}]`,
    (_, value) => `V[${value}]`,
    (_, value) => `[${value}]`,
    (_, value) => ` ${value} `,
  );
  const places = fc.oneof(fc.nat(), fc.constantFrom(-1, -2));
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 60 }), places, breaks, (seed, length, at, damage) => {
      const moves = randomGame(seed, length);
      const states = statesOf({ size: 8, moves: moves.join('') });
      const ply = (at + moves.length) % moves.length;
      const written = moves.map((move, each) => {
        const side = 'BW'[states[each]!.turn!]!;
        return each === ply ? damage(side, move + time) : `${side}[${move}${time}]`;
      });
      const text = `(;GM[Othello]TY[8]${written.join('')};)`;
      if (!check(text, moves)) expect(recordsIn(text)[0], text).toMatchObject({ ok: false });
    }),
    { seed: 20, numRuns: RUNS * 3 },
  );
});

it('a damaged game among good ones, or after a position, is skipped or has that very move', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 20, max: 60 }), fc.nat(), slips, (seed, length, at, slip) => {
      const [first, moves, last] = [
        randomGame(seed + 1, 60),
        randomGame(seed, length),
        randomGame(seed + 2, 30),
      ];
      const damaged = moves.with(at % moves.length, slip(moves[at % moves.length]!));
      const read = recordsIn([first, damaged, last].map((game) => game.join('')).join('\n'));
      expect(read.map((each) => (each.ok ? movesOf(each.game.moves) : damaged))).toEqual([
        first,
        damaged,
        last,
      ]);
      if (moves[0] === 'f5') check(`${AFTER_F5.board} O;${damaged.slice(1).join('')}`, damaged.slice(1));
    }),
    { seed: 20, numRuns: RUNS },
  );
});
