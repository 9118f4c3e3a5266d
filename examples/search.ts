/**
 * A Reversi program that looks ahead, by alpha-beta search. Keep rules.mjs beside it, and start with `evaluate`.
 *
 * node parlor-bot.mjs duel "lines:npx tsx search.ts" level:3
 */
import { createInterface } from 'node:readline';
import { cellName, countDiscs, legalMoves, other, play, SIDES, type Side } from './rules.mjs';

/** How many moves it looks ahead. */
const DEPTH = Number(process.argv[2] ?? 3);

/** How good a board looks for `side`: corners never flip, and a player with few moves must make bad ones. */
function evaluate(board: string, side: Side): number {
  const size = Math.sqrt(board.length);
  const corners = [0, size - 1, board.length - size, board.length - 1];
  const worth = (each: Side): number =>
    10 * corners.filter((cell) => board[cell] === each).length + legalMoves(board, each).length;
  return worth(side) - worth(other(side));
}

/**
 * The worth of a board to `side`, who is to move. `alpha` is what it can get elsewhere, and `beta` is the most that its
 * opponent will allow, so a line outside the two need not be followed.
 */
function search(board: string, side: Side, depth: number, alpha: number, beta: number): number {
  const moves = legalMoves(board, side);
  if (moves.length === 0) {
    const isOver = legalMoves(board, other(side)).length === 0;
    if (isOver) return 1000 * (countDiscs(board, side) - countDiscs(board, other(side)));
    return -search(board, other(side), depth, -beta, -alpha);
  }
  if (depth <= 0) return evaluate(board, side);
  for (const move of moves) {
    alpha = Math.max(alpha, -search(play(board, side, move), other(side), depth - 1, -beta, -alpha));
    if (alpha >= beta) break;
  }
  return alpha;
}

function choose(board: string, side: Side): number {
  let best = { move: -1, score: -Infinity };
  for (const move of legalMoves(board, side)) {
    const score = -search(play(board, side, move), other(side), DEPTH - 1, -Infinity, -best.score);
    if (score > best.score) best = { move, score };
  }
  return best.move;
}

// Each turn is one line in, and the action is one line out. Print notes with console.error.
createInterface({ input: process.stdin }).on('line', (line) => {
  const { match } = JSON.parse(line) as { match: { you: 0 | 1; view: { board: string } } };
  const { board } = match.view;
  console.log(JSON.stringify({ type: 'place', cell: cellName(board, choose(board, SIDES[match.you])) }));
});
