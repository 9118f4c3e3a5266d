/** A result as PGN writes it: `1-0` for Black, who moves first, `0-1`, `1/2-1/2`, or both sides' discs. */
import { ahead, type Pair, type Seat } from '../../seat';

export const DRAW = '1/2-1/2';

/** Null for a draw. */
type Winner = Seat | null;

export function resultFor(winner: Winner): string {
  return winner === null ? DRAW : winner === 0 ? '1-0' : '0-1';
}

/** Undefined for a text that is no result. */
export function tidyResult(text = ''): string | undefined {
  const result = text.replace(/\s/g, '').replace(/[–:]/, '-').replaceAll('½', '1/2');
  return result === DRAW || /^\d{1,3}-\d{1,3}$/.test(result) ? result : undefined;
}

function numbersIn(result: string): Pair<number> {
  const [black = 0, white = 0] = result.split('-').map((each) => parseInt(each));
  return [black, white];
}

export function winnerIn(result: string): Winner {
  return ahead(numbersIn(result));
}

/** Null for a result that only names the winner. */
export function discsIn(result: string): Pair<number> | null {
  const numbers = numbersIn(result);
  return numbers[0] + numbers[1] > 2 ? numbers : null;
}

/** Black's score as tournaments count it: empty cells go to the winner, and a draw splits them. */
export function blackScore([black, white]: Pair<number>, cells: number): number {
  if (black === white) return cells / 2;
  return black > white ? cells - white : black;
}
