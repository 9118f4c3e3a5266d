/** How a record's game came out, by what it says or else by its board. */
import { opponent } from '../../seat';
import { countDiscs } from '../board';
import { statesOf } from '../line';
import type { ReversiState } from '../rules';
import type { GameRecord } from './record';
import { blackScore, discsIn, resultFor, winnerIn } from './result';

/** As PGN writes it. Null for a game that goes on. */
export function resultOf({ ending, tags }: GameRecord, last?: ReversiState): string | null {
  if (tags?.Result !== undefined) return tags.Result;
  if (ending) return resultFor(opponent(ending.loser));
  return last?.turn === null ? countDiscs(last.board).join('-') : null;
}

/** Black's score. A win with no count is by every cell, and a game that goes on is counted as it stands. */
export function scoreOf(
  record: GameRecord,
  last = statesOf(record).at(-1),
): { score: number; isOver: boolean } {
  const cells = record.size ** 2;
  const result = resultOf(record, last);
  if (result === null) return { score: blackScore(countDiscs(last?.board ?? ''), cells), isOver: false };
  const winner = winnerIn(result);
  const discs = discsIn(result) ?? [Number(winner === 0), Number(winner === 1)];
  return { score: Math.max(0, Math.min(cells, blackScore(discs, cells))), isOver: true };
}
