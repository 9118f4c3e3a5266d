import { createHash } from 'node:crypto';
import type { GameName } from '../../games/registry';
import type { Pair, Seat } from '../../games/seat';
import type { FaultKind } from './errors';

export interface Forfeit {
  seat: Seat;
  kind: FaultKind;
  reason: string;
  /** The program's last lines. */
  output: readonly string[];
}

/** A game of a duel or a league, and one line of their NDJSON. Pairs are by seat. */
export interface PlayedGame {
  /** From 1. */
  number: number;
  game: GameName;
  options: object;
  players: Pair<string>;
  winner: Seat | null;
  score: Pair<number>;
  forfeit: Forfeit | null;
  actions: { seat: Seat; action: object }[];
}

/** The same for games that are alike move for move, whoever played them. */
export function fingerprintOf({ options, actions }: PlayedGame): string {
  return createHash('sha256')
    .update(JSON.stringify([options, actions]))
    .digest('base64');
}
