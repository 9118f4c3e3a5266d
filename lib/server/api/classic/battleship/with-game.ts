import type { BattleshipView } from '../../../../games/battleship/game';
import { SEATS, type Seat } from '../../../../games/seat';
import type { Progress } from '../../../../protocol/resources';
import type { Answer, Call } from '../common/adapter';
import { findGame, hasStarted, playersOf, type StartedGame } from '../common/games';
import { findBattleshipPlayer } from '../common/players';
import { refused } from './failures';

type Run<Input> = (call: Call<Input>) => Promise<Answer>;

export function viewOf({ view }: Progress): BattleshipView {
  return view as BattleshipView;
}

/** `run` returns null when the game has been deleted under it. */
export function withGame<Input extends { urlsafe_game_key: string }>(
  run: (game: StartedGame, call: Call<Input>) => Promise<Answer | null>,
): Run<Input> {
  return async (call) => {
    const game = await findGame(call.needs.db, 'battleship', call.input.urlsafe_game_key);
    return (game && hasStarted(game) ? await run(game, call) : null) ?? refused('noGame');
  };
}

/** The seat is undefined for a user who exists but does not play in this game. */
export function withSeat<Input extends { urlsafe_game_key: string; user_name: string }>(
  run: (game: StartedGame, seat: Seat | undefined, call: Call<Input>) => Promise<Answer | null>,
): Run<Input> {
  return withGame(async (game, call) => {
    const seat = SEATS.find((each) => playersOf(game)[each].user.name === call.input.user_name);
    const exists = seat !== undefined || (await findBattleshipPlayer(call.needs.db, call.input.user_name));
    return exists ? run(game, seat, call) : refused('noUser');
  });
}
