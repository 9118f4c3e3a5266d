import { SHIPS } from '../../../../games/battleship/ships';
import type { Pair } from '../../../../games/seat';
import type { Progress } from '../../../../protocol/resources';
import { classicText } from '../common/wording';
import { watchUrl, type StartedGame } from '../common/games';

/** What the last step's row and the match's own can tell, so that a list of games needs no fold. */
export type GameProgress = Pick<Progress, 'seq' | 'toAct'> & { winner: 0 | 1 | null };

export interface GameFacts {
  /** Undefined for a caller who may not have it. */
  key: string | undefined;
  roomId: string;
  createdAt: Date;
  names: Pair<string>;
}

/** This API places one ship a step. */
const PLACING_STEPS = 2 * SHIPS.length;

export function statusOf({ seq, toAct: [seat] }: Pick<GameProgress, 'seq' | 'toAct'>): string {
  if (seat === undefined) return 'game over';
  return seq < PLACING_STEPS ? 'setting up' : `p${seat + 1} move`;
}

export function listedForm(
  game: GameFacts,
  progress: GameProgress,
  headers: Headers,
  message?: string,
): object {
  const winner = progress.winner === null ? null : game.names[progress.winner];
  return {
    urlsafe_key: game.key,
    urlsafe_game_key: game.key,
    status: statusOf(progress),
    message:
      message ??
      (winner === null ? classicText('battleship.yourMove') : classicText('battleship.gameOver', { winner })),
    p1: game.names[0],
    p2: game.names[1],
    created_date: game.createdAt.toISOString(),
    winner,
    watchUrl: watchUrl(game, headers),
  };
}

export function gameForm(
  game: StartedGame,
  { seq, toAct, result }: Progress,
  headers: Headers,
  message?: string,
): object {
  const names = [game.player0.user.name, game.player1.user.name] as const;
  return listedForm({ ...game, names }, { seq, toAct, winner: result?.winner ?? null }, headers, message);
}
