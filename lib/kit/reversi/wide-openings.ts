import { cellName, cellPoint } from '../../games/cell';
import type { ReversiOptions } from '../../games/reversi/game';
import { movesOf } from '../../games/reversi/line';

/** An opening of the 8×8 board, moved to the centre of the board in play. The same discs flip there. */
export function centred(opening: string, options: object): string {
  const { size } = options as ReversiOptions;
  const border = (size - 8) / 2;
  return movesOf(opening)
    .map(cellPoint)
    .map(({ column, row }) => cellName((row + border) * size + column + border, size))
    .join('');
}
