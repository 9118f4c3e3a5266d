import { movesOf } from '../line';
import { withoutTags } from './kept-tags';
import type { GameRecord } from './record';

/** The record with another line for its game, and no variations. How the game ended, and its later times, are not that line's. */
export function withMoves(record: GameRecord, moves: string): GameRecord {
  if (moves === record.moves) return { ...record, variations: undefined };
  const { size, start, names, tags } = record;
  const [played, line] = [movesOf(record.moves), movesOf(moves)];
  const fork = line.findIndex((move, ply) => move !== played[ply]);
  const spentMs = record.spentMs?.slice(0, fork === -1 ? line.length : fork);
  return {
    size,
    start,
    moves,
    names,
    tags: withoutTags(tags, 'Result', 'Termination'),
    spentMs: spentMs?.length ? spentMs : undefined,
  };
}
