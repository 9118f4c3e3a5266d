import { cellName } from '../../lib/games/cell';
import { pick } from '../../lib/games/random';
import type { Size } from '../../lib/games/reversi/board';
import { play, start } from '../../lib/games/reversi/rules';
import { seededRandom } from '../../scripts/seeded-random';

/** A position of a random game of Reversi, with a side that can move. */
export function randomPosition(size: Size, empties: number, seed: number) {
  const random = seededRandom(seed);
  for (;;) {
    let state = start(size);
    for (let left = size * size - 4; state.turn !== null; left--) {
      if (left === empties) return { board: state.board, seat: state.turn };
      const played = play(state, state.turn, cellName(pick(state.legal, random), size));
      if (played.ok) state = played.state;
    }
  }
}
