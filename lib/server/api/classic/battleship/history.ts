import { cellsUnder } from '../../../../games/battleship/fleet';
import type { BattleshipAction } from '../../../../games/battleship/game';
import { SEA } from '../../../../games/battleship/ships';
import { cellName } from '../../../../games/cell';
import { opponent, SEATS, type Seat } from '../../../../games/seat';
import type { HistoryEntry } from '../../../../match/history';
import type { Match } from '../../../../protocol/resources';
import { answer, operation } from '../common/adapter';
import { matchOf, playersOf } from '../common/games';
import { bearerAmong } from '../common/players';
import { gameForm } from './game-form';
import { replies } from './replies';
import { keySchema } from './schemas';
import { pointOf, SHIP_NAMES } from './vocabulary';
import { viewOf, withGame } from './with-game';

function actionOf({ action }: HistoryEntry): Partial<BattleshipAction> {
  return action ?? {};
}

/** A seat's ships that the viewer may see. Where the history hides which step placed one, it has the seat's last. */
function shipsOf(seat: Seat, match: Match, steps: readonly HistoryEntry[]): { seq: number; form: object }[] {
  const { fleet, fleets, wrecks, shots } = viewOf(match);
  const placings = steps.filter((step) => step.seat === seat && actionOf(step).type === 'place');
  const visible = fleets?.[seat] ?? (seat === match.you ? fleet : null);

  return (visible ?? wrecks[seat]).map((placement, index) => {
    const step = visible ? placings[index] : placings.at(-1);
    const positions = cellsUnder(placement)
      .map((cell) => cellName(cell, SEA))
      .map((cell) => ({ ...pointOf(cell), hit: shots[opponent(seat)].some((shot) => shot.cell === cell) }));
    const form = {
      player: match.players[seat].name,
      ship: SHIP_NAMES[placement.ship],
      positions,
      created_date: step?.at,
    };
    return { seq: step?.seq ?? 0, form };
  });
}

export const gameHistory = operation({
  summary: 'A game’s ships and shots.',
  method: 'GET',
  path: 'game_history/:urlsafe_game_key',
  reply: replies.history,
  input: keySchema,
  run: withGame(async (game, { needs, headers }) => {
    const viewer = bearerAmong(playersOf(game), headers);
    const match = await matchOf(needs, game, viewer);
    const history = await needs.matches.history(game.matchId, viewer?.user.id ?? null);
    if (!match || !history.ok) return null;

    const steps = history.value.slice(0, match.seq + 1);
    const ships = SEATS.flatMap((seat) => shipsOf(seat, match, steps)).sort((a, b) => b.seq - a.seq);
    const moves = steps.toReversed().flatMap((step) => {
      const action = actionOf(step);
      if (step.seat === null || action.type !== 'fire' || action.cell === undefined) return [];
      return [{ player: match.players[step.seat].name, ...pointOf(action.cell), created_date: step.at }];
    });
    return answer({ game: gameForm(game, match, headers), ships: ships.map(({ form }) => form), moves });
  }),
});
