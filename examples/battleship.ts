/** Fires at random until it hits, and then around its hits. */
import { main, pick } from './bot';

interface Shot {
  cell: string;
  result: 'miss' | 'hit' | 'sunk';
}

interface View {
  phase: 'placing' | 'firing' | 'over';
  shots: [Shot[], Shot[]];
}

const SHIPS = ['carrier', 'battleship', 'cruiser', 'submarine', 'destroyer'];
const COLUMNS = 'abcdefghij';
const name = (column: number, row: number): string => `${COLUMNS.charAt(column)}${row + 1}`;
const SEA = Array.from({ length: 100 }, (_, index) => name(index % 10, Math.floor(index / 10)));

function beside(cell: string): string[] {
  const [column, row] = [COLUMNS.indexOf(cell.charAt(0)), Number(cell.slice(1)) - 1];
  return [name(column - 1, row), name(column + 1, row), name(column, row - 1), name(column, row + 1)];
}

void main<View>({
  game: 'battleship',
  choose({ view, you }): object {
    if (view.phase === 'placing') {
      // One ship to every other row, so that none touches another.
      const ships = SHIPS.map((ship, index) => ({ ship, cell: name(pick([0, 1, 2, 3, 4, 5]), 2 * index) }));
      return { type: 'place', ships };
    }
    const shots = view.shots[you];
    const open = SEA.filter((cell) => !shots.some((shot) => shot.cell === cell));
    const near = shots.flatMap(({ cell, result }) => (result === 'hit' ? beside(cell) : []));
    const promising = open.filter((cell) => near.includes(cell));
    return { type: 'fire', cell: pick(promising.length > 0 ? promising : open) };
  },
});
