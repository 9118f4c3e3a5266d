import { cellIndex } from '../../../lib/games/cell';
import { LADDERS } from '../../../lib/games/ladder';
import { countDiscs, legalCells, place } from '../../../lib/games/reversi/board';
import type { ReversiState } from '../../../lib/games/reversi/rules';
import { cornersOf } from '../../../lib/games/reversi/terrain';
import { opponent, type Seat } from '../../../lib/games/seat';
import { meanWithError } from '../statistics';
import { atLevel, duel, type Player } from './duel';

const SIZE = 8;
const OPENINGS = 40;
const HIGHEST_LEVEL = 3;

/** What a move may do, given the position before it. */
const HABITS: Record<string, (state: ReversiState, seat: Seat, cell: number) => boolean> = {
  'flips the most, %': ({ board, legal }, seat, cell) => {
    const discsAfter = (each: number): number => countDiscs(place(board, seat, each))[seat];
    return discsAfter(cell) === Math.max(...legal.map(discsAfter));
  },
  'leaves a corner to take, %': ({ board }, seat, cell) =>
    legalCells(place(board, seat, cell), opponent(seat)).some((reply) => cornersOf(SIZE).includes(reply)),
};

/** How the weak levels go wrong. All are shown the same positions, from games of level 2 against itself. */
export async function measureErrors(): Promise<void> {
  const positions: [ReversiState, Seat][] = [];
  const player = atLevel(2, 0);
  const watched: Player = (state, seat) => {
    positions.push([state, seat]);
    return player(state, seat);
  };
  for (let seed = 0; seed < OPENINGS; seed++) await duel(watched, watched, SIZE, seed);

  const rows: Record<string, Record<string, string>> = {};
  for (const level of LADDERS.reversi.filter((each) => each <= HIGHEST_LEVEL)) {
    const row: Record<string, string> = (rows[`level ${level}`] = {});
    const chooser = atLevel(level, 1);
    for (const [name, has] of Object.entries(HABITS)) {
      const shares: number[] = [];
      for (const [state, seat] of positions) {
        // Only a position in which it can do either says anything.
        if (new Set(state.legal.map((cell) => has(state, seat, cell))).size === 1) continue;
        shares.push(100 * Number(has(state, seat, cellIndex(await chooser(state, seat), SIZE) ?? NaN)));
      }
      row[name] = `${meanWithError(shares, 0)} of ${shares.length}`;
    }
  }
  console.table(rows);
}
