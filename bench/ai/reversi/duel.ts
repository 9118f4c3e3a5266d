import { chooseMove, type ReversiLevel } from '../../../lib/games/reversi/ai/levels';
import type { Size } from '../../../lib/games/reversi/board';
import { reversi, type ReversiView } from '../../../lib/games/reversi/game';
import { bySeat, SEATS, type Seat } from '../../../lib/games/seat';
import { playGame, type Fixture, type Seated } from '../../../lib/kit/duel/referee';
import { perMoveClock } from '../../../lib/match/state';
import { seededRandom } from '../../../scripts/seeded-random';

const OPENING_MOVES = 8;
/** Nobody is hurried. */
const CLOCK = perMoveClock(600);

/** Names a cell for the seat that is to move. */
export type Chooser = (view: ReversiView, seat: Seat) => string;

/** `checks` is how often it may ask for the time in a move and hear that there is some. */
export function atLevel(level: ReversiLevel, seed: number, checks = Infinity): Chooser {
  const random = seededRandom(seed);
  return (view, seat) => {
    let left = checks;
    const means = { random, hasTime: (): boolean => left-- > 0 };
    return chooseMove({ level, seat, options: { size: view.size }, view }, means).cell;
  };
}

function seated(player: Chooser | Seated): Seated {
  if (typeof player !== 'function') return player;
  return {
    prepare: () => Promise.resolve(),
    act: ({ view, you }) => Promise.resolve({ type: 'place', cell: player(view as ReversiView, you) }),
    output: [],
  };
}

function randomOpening(size: Size, seed: number): string {
  const chance = atLevel(1, seed);
  let opening = '';
  for (let move = 0; move < OPENING_MOVES; move++) {
    const state = reversi.start({ size, opening });
    opening += chance(reversi.view(state, 'spectator'), state.turn ?? 0);
  }
  return opening;
}

/** One random opening, played with both colours. Gives `player`'s share of the points, in per cent. */
export async function duel(
  player: Chooser | Seated,
  rival: Chooser | Seated,
  size: Size,
  seed: number,
): Promise<number> {
  const options = { size, opening: randomOpening(size, seed) };
  const fixture: Fixture = {
    number: seed,
    game: 'reversi',
    options,
    clock: CLOCK,
    players: ['Black', 'White'],
  };
  let share = 0;
  for (const own of SEATS) {
    const { played, fault } = await playGame(
      fixture,
      bySeat((seat) => seated(seat === own ? player : rival)),
    );
    if (fault) throw fault;
    if (played.winner === own) share += 50;
    else if (played.winner === null) share += 25;
  }
  return share;
}
