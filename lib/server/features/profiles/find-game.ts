import { GAME_NAMES, type GameName } from '../../../games/registry';
import { ok, refuse, type Result } from '../../../protocol/refusal';

export function findGame(name: string): Result<GameName> {
  const game = GAME_NAMES.find((each) => each === name.toLowerCase());
  return game ? ok(game) : refuse('game-not-found', { games: GAME_NAMES.join(', ') });
}
