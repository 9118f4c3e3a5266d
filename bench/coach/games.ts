import type { AiLevel } from '../../lib/games/ai';
import { chooseMove } from '../../lib/games/reversi/ai/levels';
import type { Size } from '../../lib/games/reversi/board';
import { reversi } from '../../lib/games/reversi/game';
import { firstState, stateAfter, type Line } from '../../lib/games/reversi/line';
import type { Pair } from '../../lib/games/seat';
import { seededRandom } from '../../scripts/seeded-random';

/** A level, or the level for each move by how many have been played. */
export type Player = AiLevel | ((ply: number) => AiLevel);

/** A whole game between two built-in opponents, and the CPU that each spent on thinking. */
export function playGame(
  size: Size,
  players: Pair<Player>,
  seed: number,
): { line: Line; cpuMs: Pair<number> } {
  const means = { random: seededRandom(seed), hasTime: (): boolean => true };
  const cpuMs: [number, number] = [0, 0];
  let moves = '';
  for (let ply = 0, state = firstState({ size }); state.turn !== null; ply++) {
    const seat = state.turn;
    const player = players[seat];
    const level = typeof player === 'number' ? player : player(ply);
    const before = process.cpuUsage();
    const { cell } = chooseMove({ level, seat, options: { size }, view: reversi.view(state, seat) }, means);
    const { user, system } = process.cpuUsage(before);
    cpuMs[seat] += (user + system) / 1000;

    const next = stateAfter(state, cell);
    if (!next) throw new Error(`${cell} is not legal after ${moves}`);
    state = next;
    moves += cell;
  }
  return { line: { size, moves }, cpuMs };
}
