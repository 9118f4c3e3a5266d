import { z } from 'zod';
import { cellSchema } from '../cell-schema';
import type { Game } from '../game';
import { ahead, bySeat, opponent, type Pair, type Seat } from '../seat';
import { wordSchema } from '../word-schema';
import { fire, place, start, toAct, type BattleshipOptions, type BattleshipState } from './rules';
import { SHIPS, type Fleet } from './ships';
import type { Shot } from './shot';

const options = z.strictObject({
  touching: z.boolean().default(true),
  shootAgain: z.boolean().default(false),
  nameOnHit: z.boolean().default(false),
});

const placement = z.strictObject({
  ship: wordSchema(SHIPS),
  cell: cellSchema,
  vertical: z.boolean().default(false),
});

const action = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), ships: z.array(placement).min(1).max(SHIPS.length) }),
  z.strictObject({ type: z.literal('fire'), cell: cellSchema }),
]);

export type BattleshipAction = z.infer<typeof action>;

export interface BattleshipView {
  phase: BattleshipState['phase'];
  /** The viewer's own ships. */
  fleet: Fleet | null;
  /** Both fleets, once the game is over. */
  fleets: Pair<Fleet> | null;
  shots: Pair<readonly Shot[]>;
  wrecks: Pair<Fleet>;
  lastToFire: Seat | null;
}

function shipsSunk({ wrecks }: BattleshipState): Pair<number> {
  return bySeat((seat) => wrecks[opponent(seat)].length);
}

export const battleship: Game<BattleshipOptions, BattleshipState, BattleshipAction, BattleshipView> = {
  options,
  samples: [{ touching: false, shootAgain: true, nameOnHit: true }],
  action,
  secrets: true,
  setupSeconds: 90,
  start,
  toAct,
  play: (state, seat, move) =>
    move.type === 'place' ? place(state, seat, move.ships) : fire(state, seat, move.cell),
  outcome: (state) => (state.phase === 'over' ? { winner: ahead(shipsSunk(state)) } : null),
  score: shipsSunk,
  stop: (state) => ({ ...state, phase: 'over' }),
  view: ({ phase, fleets, shots, wrecks, lastToFire }, viewer) => ({
    phase,
    fleet: viewer === 'spectator' ? null : fleets[viewer],
    fleets: phase === 'over' ? fleets : null,
    shots,
    wrecks,
    lastToFire,
  }),
  viewAction({ phase, shots }, { seat, action: move }, viewer): object {
    if (move.type === 'fire')
      return { type: move.type, ...shots[seat].find(({ cell }) => cell === move.cell) };
    return viewer === seat || phase === 'over' ? { type: move.type, ships: move.ships } : { type: move.type };
  },
};
