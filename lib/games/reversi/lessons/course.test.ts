import { expect, test } from 'vitest';
import { cellName } from '../../cell';
import { analyse } from '../ai/analyse';
import { countDiscs, legalCells } from '../board';
import { movesOf, setupOf, statesOf } from '../line';
import { PASS } from '../rules';
import { cornersOf, isQuiet } from '../terrain';
import { COURSE, EXERCISE_IDS } from './course';
import { LEARNER, stateOf, type Exercise } from './exercise';
import { flippedBy, isCorner, isWedge, movesIn, repliesTo, squareKind, type Move } from './facts';
import { answersTo, judge } from './judge';

const { flipping, ...strategy } = COURSE;
const STRATEGY: Exercise[] = Object.values(strategy).flat();
const ALL = [...flipping, ...STRATEGY];
const DEPTH = 8;
const MARGIN = 4;

const named = (id: string) => ALL.find((each) => each.id === id)!;
const scoresIn = ({ board }: Exercise) => analyse(board, LEARNER, { depth: DEPTH, everyMove: true });
const kindOf = (move: Move) =>
  cornersOf(8)
    .map((corner) => squareKind(move, corner))
    .find((kind) => kind !== 'other');

function movesAt(id: string) {
  const moves = movesIn(stateOf(named(id)));
  const right = moves.find(({ name }) => judge(named(id), name).isRight)!;
  return { right, wrong: moves.filter((move) => move !== right) };
}

test('every exercise has an id of its own, Black to move, and one answer but for the first', () => {
  expect(new Set(EXERCISE_IDS).size).toBe(ALL.length);
  expect(ALL.filter((each) => stateOf(each).turn !== LEARNER)).toEqual([]);
  expect(flipping.map(answersTo)).toEqual([['d3', 'c4', 'f5', 'e6'], ['h6'], ['f5'], ['a1']]);
});

test.each(STRATEGY)('the answer to $id is the engine’s choice, by a clear margin', (exercise) => {
  const [best, second] = scoresIn(exercise).moves;
  expect(answersTo(exercise)).toEqual([best!.move]);
  expect(best!.score - second!.score).toBeGreaterThanOrEqual(MARGIN);
});

test.each(STRATEGY.filter(({ endings }) => endings))(
  'in $id the solver proves the count after every move, and only the answer wins',
  (exercise) => {
    const { exact, moves } = scoresIn(exercise);
    expect(exact).toBe(true);
    for (const { move, score } of moves) {
      const { isRight, line, values } = judge(exercise, move);
      expect(Number(values.black) - Number(values.white)).toBe(score);
      expect(Math.sign(score)).toBe(isRight ? 1 : -1);
      // No move of the line is a mistake that a later one makes up for.
      for (const state of statesOf({
        size: 8,
        start: setupOf(stateOf(exercise)),
        moves: line.join(''),
      }).slice(1, -1))
        expect(analyse(state.board, state.turn!).score).toBe(state.turn === LEARNER ? score : -score);
    }
  },
);

test.each(ALL)('every line that $id plays out is legal, and every other cell is refused', (exercise) => {
  const state = stateOf(exercise);
  for (let cell = 0; cell < 64; cell++) {
    const { says, line } = judge(exercise, cellName(cell, 8));
    const played = statesOf({ size: 8, start: setupOf(state), moves: line.join('') });
    expect(played).toHaveLength(line.length + 1);
    if (!state.legal.includes(cell)) expect(says).toBe(state.board[cell] === '-' ? 'flipsNothing' : 'taken');
    else expect(movesOf(played.at(-1)!.moves)[0]).toBe(cellName(cell, 8));
  }
});

test('a wrong move is told what is wrong with it', () => {
  const told = (id: string, move: string) => {
    const { says, values, line, marked } = judge(named(id), move);
    return { says, ...values, line: line.join(' '), marked: marked.join(' ') };
  };
  expect(told('longLine', 'e7')).toMatchObject({ says: 'most', count: 2, best: 4, marked: 'e5 e6' });
  expect(told('xSquare', 'b7')).toMatchObject({ says: 'givesCorner', square: 'x', line: 'b7 a8' });
  expect(told('cSquare', 'h2')).toMatchObject({ says: 'givesCorner', square: 'c', corner: 'h1' });
  expect(told('cSquare', 'g2')).toMatchObject({
    says: 'losesCorner',
    square: 'x',
    reply: 'b1',
    corner: 'h1',
  });
  expect(told('quietMove', 'c2')).toMatchObject({ says: 'loud', marked: 'c3' });
  expect(told('safeEdge', 'd8')).toMatchObject({ says: 'retaken', line: 'd8 c8' });
  expect(told('wedge', 'h6')).toMatchObject({ says: 'gapFilled', reply: 'd8' });
  expect(told('oddRegion', 'h4')).toMatchObject({ says: 'evenRegion', last: 'white', marked: 'h4 h5' });
  expect(told('manyRegions', 'a2')).toMatchObject({ says: 'evenRegion', count: 4, last: 'black' });
});

test('what the lessons’ words say about their positions is true', () => {
  const flips = (move: Move) => flippedBy(move).length;
  for (const id of ['takeCorner', 'fewDiscs', 'twoCells']) {
    const { right, wrong } = movesAt(id);
    expect(Math.max(...wrong.map(flips)), id).toBeGreaterThan(flips(right));
  }
  for (const id of ['fewDiscs', 'onlyBadMoves']) {
    const [black, white] = countDiscs(named(id).board);
    expect(black, id).toBeLessThan(white);
  }
  for (const id of ['quietMove', 'quietMany'])
    expect(isQuiet(named(id).board, 8, LEARNER, movesAt(id).right.cell), id).toBe(true);
  for (const { id } of COURSE.parity) {
    const { count, last } = judge(named(id), movesAt(id).right.name).values;
    expect([Number(count) % 2, last], id).toEqual([1, 'black']);
  }

  expect(judge(named('manyLines'), 'f5').values.count).toBe(3);
  expect(legalCells(named('guardCorner').board, 1)).toContain(56);
  expect(movesAt('xSquare').wrong.map(kindOf)).toEqual(['x', 'x']);
  expect(named('punishX').board[54]).toBe('O');
  expect(judge(named('punishX'), movesAt('punishX').right.name).values.corner).toBe('h8');
  expect(kindOf(movesAt('ownCorner').right)).toBe('c');
  expect(repliesTo(movesAt('onlyBadMoves').right).map(kindOf)).not.toContain(undefined);
  expect(flips(movesAt('quietMany').right)).toBe(4);
  expect(movesAt('quietMany').wrong.map(flips)).toContain(1);
  expect(isWedge(movesAt('wedgeCorner').right)).toBe(true);
  expect(kindOf(movesAt('oddRegion').right)).toBe('x');
  expect(movesAt('threeCells').wrong.some(isCorner)).toBe(true);
  expect(movesAt('lastPass').right.after.moves).toContain(PASS);
});
