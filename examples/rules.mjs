/**
 * Reversi's rules, to import into a program of your own. It needs no package.
 *
 * A board is the `board` of a view: one character a cell, row by row, with `X` for black, `O` for white and `-` for
 * empty. A move is the index of a cell. A side with no move passes, and the game is over when neither has one.
 *
 * @typedef {'X' | 'O'} Side
 */

/** By seat. */
export const SIDES = /** @type {const} */ (['X', 'O']);

const DIRECTIONS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((right) => ({ down, right })))
  .filter(({ down, right }) => down !== 0 || right !== 0);

/** @type {(side: Side) => Side} */
export const other = (side) => (side === 'X' ? 'O' : 'X');

/**
 * The cells that a move would flip. There are none if it is not legal.
 * @type {(board: string, side: Side, move: number) => number[]}
 */
export const flips = (board, side, move) => {
  if (board[move] !== '-') return [];
  const size = Math.sqrt(board.length);
  const flipped = [];
  for (const { down, right } of DIRECTIONS) {
    const run = [];
    let [cell, column] = [move + down * size + right, (move % size) + right];
    for (
      ;
      column >= 0 && column < size && board[cell] === other(side);
      cell += down * size + right, column += right
    )
      run.push(cell);
    if (column >= 0 && column < size && board[cell] === side) flipped.push(...run);
  }
  return flipped;
};

/** @type {(board: string, side: Side) => number[]} */
export const legalMoves = (board, side) =>
  Array.from(board, (_, move) => move).filter((move) => flips(board, side, move).length > 0);

/**
 * The board after a legal move.
 * @type {(board: string, side: Side, move: number) => string}
 */
export const play = (board, side, move) => {
  const flipped = flips(board, side, move);
  if (flipped.length === 0) throw new RangeError(`${side} cannot play ${cellName(board, move)}`);
  const cells = board.split('');
  for (const cell of [move, ...flipped]) cells[cell] = side;
  return cells.join('');
};

/** @type {(board: string, side: Side) => number} */
export const countDiscs = (board, side) => board.split(side).length - 1;

/**
 * A move as an action names it, such as `d3`.
 * @type {(board: string, move: number) => string}
 */
export const cellName = (board, move) => {
  const size = Math.sqrt(board.length);
  return `${'abcdefghijkl'.charAt(move % size)}${Math.floor(move / size) + 1}`;
};
