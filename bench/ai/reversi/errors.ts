import { cellIndex } from '../../../lib/games/cell';
import { LADDERS } from '../../../lib/games/ladder';
import { countDiscs, legalCells, place } from '../../../lib/games/reversi/board';
import type { ReversiView } from '../../../lib/games/reversi/game';
import { cornersOf } from '../../../lib/games/reversi/terrain';
import { opponent, type Seat } from '../../../lib/games/seat';
import { meanWithError } from '../statistics';
import { atLevel, duel, type Chooser } from './duel';

const SIZE = 8;
const OPENINGS = 40;
const HIGHEST_LEVEL = 3;

/** What a move may do, given the position before it. */
const HABITS: Record<string, (view: ReversiView, seat: Seat, cell: number) => boolean> = {
  'flips the most, %': ({ board }, seat, cell) => {
    const discsAfter = (each: number): number => countDiscs(place(board, seat, each))[seat];
    return discsAfter(cell) === Math.max(...legalCells(board, seat).map(discsAfter));
  },
  'leaves a corner to take, %': ({ board }, seat, cell) =>
    legalCells(place(board, seat, cell), opponent(seat)).some((reply) => cornersOf(SIZE).includes(reply)),
};

/** How the weak levels go wrong. All are shown the same positions, from games of level 2 against itself. */
export async function measureErrors(): Promise<void> {
  const positions: [ReversiView, Seat][] = [];
  const player = atLevel(2, 0);
  const watched: Chooser = (view, seat) => {
    positions.push([view, seat]);
    return player(view, seat);
  };
  for (let seed = 0; seed < OPENINGS; seed++) await duel(watched, watched, SIZE, seed);

  const rows: Record<string, Record<string, string>> = {};
  for (const level of LADDERS.reversi.filter((each) => each <= HIGHEST_LEVEL)) {
    const row: Record<string, string> = (rows[`level ${level}`] = {});
    const chooser = atLevel(level, 1);
    for (const [name, has] of Object.entries(HABITS)) {
      const shares: number[] = [];
      for (const [view, seat] of positions) {
        // Only a position in which it can do either says anything.
        if (new Set(legalCells(view.board, seat).map((cell) => has(view, seat, cell))).size === 1) continue;
        shares.push(100 * Number(has(view, seat, cellIndex(chooser(view, seat), SIZE) ?? NaN)));
      }
      row[name] = `${meanWithError(shares, 0)} of ${shares.length}`;
    }
  }
  console.table(rows);
}
