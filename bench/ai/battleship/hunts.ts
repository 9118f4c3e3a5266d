import type { AiLevel, PastGame } from '../../../lib/games/ai';
import { chooseAction, fleetLearning, type Dossier } from '../../../lib/games/battleship/ai/levels';
import { BERTHS, cellsUnder, missingFrom, SEA_CELLS } from '../../../lib/games/battleship/fleet';
import { battleship, type BattleshipAction, type BattleshipView } from '../../../lib/games/battleship/game';
import { start, type BattleshipOptions, type BattleshipState } from '../../../lib/games/battleship/rules';
import { SEA, type Fleet } from '../../../lib/games/battleship/ships';
import { cellIndex, cellName } from '../../../lib/games/cell';
import { best, type Random } from '../../../lib/games/random';
import type { Pair, Seat } from '../../../lib/games/seat';

export const USUAL: BattleshipOptions = battleship.options.parse({});

export type Player = (view: BattleshipView, seat: Seat, options: BattleshipOptions) => BattleshipAction;
export type Past = PastGame<BattleshipOptions, BattleshipView>;

export function atLevel(level: AiLevel, random: Random, past: readonly Past[] = []): Player {
  let memory: Dossier | undefined;
  return (view, seat, options) => {
    const turn = { level, seat, options, view };
    if (level >= fleetLearning.fromLevel) memory ??= fleetLearning.study({ past, history: [] }, turn);
    return chooseAction({ ...turn, memory }, { random, hasTime: () => true });
  };
}

/** How much likelier a berth becomes with each unexplained hit that it covers. */
const WEIGHT_OF_A_HIT = 50;

/** The yardstick: it fires at the cell that the most berths of the ships afloat could cross. */
export function densityShooter(random: Random): Player {
  return (view, seat) => {
    const wrecks = view.wrecks[seat === 0 ? 1 : 0];
    const factors = SEA_CELLS.map(() => 1);
    for (const { cell, result } of view.shots[seat])
      factors[cellIndex(cell, SEA) ?? 0] = result === 'miss' ? 0 : WEIGHT_OF_A_HIT;
    for (const cell of wrecks.flatMap(cellsUnder)) factors[cell] = 0;

    const density = SEA_CELLS.map(() => 0);
    for (const ship of missingFrom(wrecks))
      for (const { cells } of BERTHS[ship]) {
        const weight = cells.reduce((product, cell) => product * (factors[cell] ?? 0), 1);
        for (const cell of cells) density[cell] = (density[cell] ?? 0) + weight;
      }
    const open = SEA_CELLS.filter((cell) => factors[cell] === 1);
    return {
      type: 'fire',
      cell: cellName(
        best(open, (cell) => density[cell] ?? 0, random),
        SEA,
      ),
    };
  };
}

function step(state: BattleshipState, seat: Seat, action: BattleshipAction): BattleshipState {
  const played = battleship.play(state, seat, action);
  if (!played.ok) throw new Error(`${JSON.stringify(action)} breaks ${played.rule}`);
  return played.state;
}

export function fleetOf(player: Player, options = USUAL): Fleet {
  const state = start(options);
  return step(state, 0, player(battleship.view(state, 0), 0, options)).fleets[0];
}

/** Seat 0 fires at the fleet, which does not fire back, until it is sunk. Gives the view of the end. */
export function hunt(shooter: Player, fleet: Fleet, options = USUAL): BattleshipView {
  let state: BattleshipState = { ...start(options), phase: 'firing', fleets: [[], fleet] };
  while (state.phase === 'firing') state = step(state, 0, shooter(battleship.view(state, 0), 0, options));
  return battleship.view(state, 'spectator');
}

export function shotsToSink(shooter: Player, fleet: Fleet, options = USUAL): number {
  return hunt(shooter, fleet, options).shots[0].length;
}

/** A finished game that shows only where its player hid. */
export function pastWith(fleet: Fleet, options = USUAL): Past {
  const view = battleship.view({ ...start(options), phase: 'over', fleets: [fleet, []] }, 'spectator');
  return { seat: 0, options, view };
}

export function winnerOf(players: Pair<Player>, options = USUAL): Seat | null {
  let state = start(options);
  for (let [seat] = battleship.toAct(state); seat !== undefined; [seat] = battleship.toAct(state))
    state = step(state, seat, players[seat](battleship.view(state, seat), seat, options));
  return battleship.outcome(state)?.winner ?? null;
}
