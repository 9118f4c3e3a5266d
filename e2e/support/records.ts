import { readRecords } from '../../lib/games/reversi/records/read';
import { scan } from '../../lib/games/reversi/records/scan';

export const recordsIn = (text: string) => [...readRecords(scan(text))];

/** Each game's moves, or its fault. */
export const movesIn = (text: string) =>
  recordsIn(text).map((each) => (each.ok ? each.game.moves : each.fault));

/** Each game, or its fault. */
export const read = (text: string) => recordsIn(text).map((each) => (each.ok ? each.game : each.fault));

/** Moves as GGF and SGF write them. */
export const properties = (moves: string[]) => moves.map((move, index) => `${'BW'[index % 2]}[${move}]`);

/** A board with coordinates. */
export function grid(mark: (cell: string) => string, between = ' ', rows = [1, 2, 3, 4, 5, 6, 7, 8]) {
  const columns = [...'abcdefgh'];
  const lines = rows.map((row) => [row, ...columns.map((column) => mark(`${column}${row}`))]);
  return [['', ...columns], ...lines].map((line) => line.join(between)).join('\n');
}
