/**
 * The sum of the weights of an 8×8 position's patterns, read straight from its words, so that a move has no codes
 * to keep up to date. The mover's discs count as black.
 *
 * A column of four rows is a word with a digit in each byte. Five digits still fit into a byte, so one sum of
 * such words reads the same cells of four rows, or of four diagonals, at once.
 */
import { countCodes, SHAPES, SHAPES_OF_EIGHT } from '../evaluation/shapes';
import type { Frame } from './frame';

function offsetOf(name: keyof typeof SHAPES_OF_EIGHT): number {
  return countCodes(SHAPES[8].slice(0, SHAPES[8].indexOf(SHAPES_OF_EIGHT[name]))) | 0;
}

const CORNER = offsetOf('corner');
const BLOCK = offsetOf('block');
const EDGE = offsetOf('edge');
const SECOND_ROW = offsetOf('secondRow');
const THIRD_ROW = offsetOf('thirdRow');
const FOURTH_ROW = offsetOf('fourthRow');
const OUTER_MIDDLE = offsetOf('outerMiddle');
const INNER_MIDDLE = offsetOf('innerMiddle');
const DIAGONAL_8 = offsetOf('diagonal8');
const DIAGONAL_7 = offsetOf('diagonal7');
const DIAGONAL_6 = offsetOf('diagonal6');
const DIAGONAL_5 = offsetOf('diagonal5');
const DIAGONAL_4 = offsetOf('diagonal4');

/** A grid is every other cell of every other row: four rows of four digits, in two bits each. */
function gridOf(own: number, foe: number): number {
  return (own & 0x55555555) | ((foe & 0x55555555) << 1);
}

/** A quarter turn to the left: it mirrors the grid in its diagonal, and then reverses its rows. */
function turned(grid: number): number {
  const pairs = (grid ^ (grid >>> 6)) & 0x00cc00cc;
  const half = grid ^ pairs ^ (pairs << 6);
  const blocks = (half ^ (half >>> 12)) & 0x0000f0f0;
  const mirrored = half ^ blocks ^ (blocks << 12);
  const swapped = ((mirrored >>> 8) & 0x00ff00ff) | ((mirrored & 0x00ff00ff) << 8);
  return (swapped >>> 16) | (swapped << 16);
}

// V8 inlines a function as small as these four wherever it is called.
const column = (grid: number, at: number): number => (grid >>> (2 * at)) & 0x03030303;
const byte = (word: number, at: number): number => (word >>> (8 * at)) & 0xff;
const three = (first: number, second: number, third: number): number =>
  (first + 3 * (second + 3 * third)) | 0;
const five = (three: number, fourth: number, fifth: number): number =>
  (three + 27 * (fourth + 3 * fifth)) | 0;

/**
 * Half of the patterns, which a quarter turn makes into the other half. `a` to `h` are the columns of the even
 * rows, and `A` to `H` those of the odd ones: the top row is byte 0 of the first, and the bottom one byte 3 of the second.
 */
function scoreHalf(weights: Int16Array, aceg: number, bdfh: number, ACEG: number, BDFH: number): number {
  const a = column(aceg, 0),
    c = column(aceg, 1),
    e = column(aceg, 2),
    g = column(aceg, 3);
  const b = column(bdfh, 0),
    d = column(bdfh, 1),
    f = column(bdfh, 2),
    h = column(bdfh, 3);
  const A = column(ACEG, 0),
    C = column(ACEG, 1),
    E = column(ACEG, 2),
    G = column(ACEG, 3);
  const B = column(BDFH, 0),
    D = column(BDFH, 1),
    F = column(BDFH, 2),
    H = column(BDFH, 3);

  const abc = three(a, b, c),
    hgf = three(h, g, f),
    ABC = three(A, B, C),
    HGF = three(H, G, F);
  const left = five(abc, d, e),
    right = five(hgf, e, d),
    LEFT = five(ABC, D, E),
    RIGHT = five(HGF, E, D);
  const middle = five(three(c, d, e), f, 0),
    MIDDLE = five(three(C, D, E), F, 0);
  const top =
    weights[CORNER + byte(abc, 0) + 27 * byte(ABC, 0) + 729 * byte(abc, 1)]! +
    weights[BLOCK + byte(left, 0) + 243 * byte(LEFT, 0)]! +
    weights[BLOCK + byte(right, 0) + 243 * byte(RIGHT, 0)]! +
    weights[EDGE + byte(left, 0) + 243 * byte(hgf, 0) + 6561 * byte(B + 3 * G, 0)]! +
    weights[SECOND_ROW + byte(LEFT, 0) + 243 * byte(HGF, 0)]! +
    weights[THIRD_ROW + byte(left, 1) + 243 * byte(hgf, 1)]! +
    weights[FOURTH_ROW + byte(LEFT, 1) + 243 * byte(HGF, 1)]! +
    weights[OUTER_MIDDLE + byte(MIDDLE, 0) + 81 * byte(middle, 1)]! +
    weights[INNER_MIDDLE + byte(middle, 1) + 81 * byte(MIDDLE, 1)]!;
  const bottom =
    weights[CORNER + byte(HGF, 3) + 27 * byte(hgf, 3) + 729 * byte(HGF, 2)]! +
    weights[BLOCK + byte(LEFT, 3) + 243 * byte(left, 3)]! +
    weights[BLOCK + byte(RIGHT, 3) + 243 * byte(right, 3)]! +
    weights[EDGE + byte(LEFT, 3) + 243 * byte(HGF, 3) + 6561 * byte(b + 3 * g, 3)]! +
    weights[SECOND_ROW + byte(left, 3) + 243 * byte(hgf, 3)]! +
    weights[THIRD_ROW + byte(LEFT, 2) + 243 * byte(HGF, 2)]! +
    weights[FOURTH_ROW + byte(left, 2) + 243 * byte(hgf, 2)]! +
    weights[OUTER_MIDDLE + byte(middle, 3) + 81 * byte(MIDDLE, 2)]! +
    weights[INNER_MIDDLE + byte(MIDDLE, 2) + 81 * byte(middle, 2)]!;

  // The first five cells of the diagonals that fall from column a, and of those that rise from column h.
  const falling = five(three(a, B, c >>> 8), D >>> 8, e >>> 16);
  const FALLING = five(three(A, b >>> 8, C >>> 8), d >>> 16, E >>> 16);
  const rising = five(three(h, G << 8, f << 8), E << 16, d << 16);
  const RISING = five(three(H, g, F << 8), e << 8, D << 16);
  const diagonals =
    weights[DIAGONAL_8 + byte(falling, 0) + 243 * three(byte(F, 2), byte(g, 3), byte(H, 3))]! +
    weights[DIAGONAL_7 + byte(FALLING, 0) + 243 * byte(f + 3 * G, 3)]! +
    weights[DIAGONAL_7 + byte(rising, 3) + 243 * byte(C + 3 * b, 0)]! +
    weights[DIAGONAL_6 + byte(falling, 1) + 243 * byte(F, 3)]! +
    weights[DIAGONAL_6 + byte(RISING, 2) + 243 * byte(c, 0)]! +
    weights[DIAGONAL_5 + byte(FALLING, 1)]! +
    weights[DIAGONAL_5 + byte(rising, 2)]! +
    weights[DIAGONAL_4 + byte(falling, 2)]! +
    weights[DIAGONAL_4 + byte(RISING, 1)]!;
  return top + bottom + diagonals;
}

export function patternScore({ ownEven, ownOdd, foeEven, foeOdd }: Frame, weights: Int16Array): number {
  const aceg = gridOf(ownEven, foeEven);
  const bdfh = gridOf(ownEven >>> 1, foeEven >>> 1);
  const ACEG = gridOf(ownOdd, foeOdd);
  const BDFH = gridOf(ownOdd >>> 1, foeOdd >>> 1);
  return (
    scoreHalf(weights, aceg, bdfh, ACEG, BDFH) +
    scoreHalf(weights, turned(bdfh), turned(BDFH), turned(aceg), turned(ACEG))
  );
}
