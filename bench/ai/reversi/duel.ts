import { chooseMove, type ReversiLevel } from '../../../lib/games/reversi/ai/levels';
import type { Size } from '../../../lib/games/reversi/board';
import { reversi } from '../../../lib/games/reversi/game';
import { play, start, type ReversiState } from '../../../lib/games/reversi/rules';
import { SEATS, type Seat } from '../../../lib/games/seat';
import { seededRandom } from '../../../scripts/seeded-random';

const OPENING_MOVES = 8;

/** Names a cell for the seat that is to move. */
export type Player = (state: ReversiState, seat: Seat) => string | Promise<string>;

/** `checks` is how often it may ask for the time in a move and hear that there is some. */
export function atLevel(level: ReversiLevel, seed: number, checks = Infinity): Player {
  const random = seededRandom(seed);
  return (state, seat) => {
    let left = checks;
    const means = { random, hasTime: (): boolean => left-- > 0 };
    return chooseMove({ level, seat, options: { size: state.size }, view: reversi.view(state, seat) }, means)
      .cell;
  };
}

async function playOn(
  from: ReversiState,
  playerIn: (seat: Seat) => Player,
  moves: number,
): Promise<ReversiState> {
  let state = from;
  for (let left = moves; left > 0 && state.turn !== null; left--) {
    const cell = await playerIn(state.turn)(state, state.turn);
    const played = play(state, state.turn, cell);
    if (!played.ok) throw new Error(`${cell} after "${state.moves}" breaks ${played.rule}`);
    state = played.state;
  }
  return state;
}

/** One random opening, played with both colours. Gives `player`'s share of the points, in per cent. */
export async function duel(player: Player, rival: Player, size: Size, seed: number): Promise<number> {
  const chance = atLevel(1, seed);
  const opening = await playOn(start(size), () => chance, OPENING_MOVES);
  let share = 0;
  for (const own of SEATS) {
    const winner = reversi.outcome(
      await playOn(opening, (seat) => (seat === own ? player : rival), Infinity),
    )?.winner;
    if (winner === own) share += 50;
    else if (winner === null) share += 25;
  }
  return share;
}
