/** Takes corners, likes edges, and keeps away from the cells that give a corner up. */
import { main, pick } from './bot';

interface View {
  size: number;
  legal: string[];
}

/** How many cells lie between a row or column, counted from 0, and the nearest edge. */
function depth(index: number, size: number): number {
  return Math.min(index, size - 1 - index);
}

function worth(cell: string, size: number): number {
  const across = depth(cell.charCodeAt(0) - 'a'.charCodeAt(0), size);
  const down = depth(Number(cell.slice(1)) - 1, size);
  if (across === 0 && down === 0) return 10;
  if (across <= 1 && down <= 1) return -5;
  return across === 0 || down === 0 ? 2 : 0;
}

void main<View>({
  game: 'reversi',
  choose({ view: { size, legal } }): object {
    const best = Math.max(...legal.map((cell) => worth(cell, size)));
    return { type: 'place', cell: pick(legal.filter((cell) => worth(cell, size) === best)) };
  },
});
