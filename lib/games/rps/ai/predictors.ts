import { range } from '../../range';
import { NO_GUESS, turned, type Guess } from './guess';
import { guessFromTallies } from './tallies';
import { handAt, precedents, SIDES, TRAIL_ROUNDS, type Side, type Trail } from './trail';

/** Every predictor's guess at the next round, always in the same order. A small group is quicker to judge. */
export interface Guesses {
  /** For a player who reacts to the latest hands. */
  reflexes: Guess[];
  /** For one who repeats itself, or who counts on repeats. */
  precedents: Guess[];
  all: Guess[];
}

const ECHOES = range(5);
const SEARCHED_SIDES: readonly (readonly Side[])[] = [['theirs'], ['mine'], SIDES];
const SEARCHED_ROUNDS = [24, TRAIL_ROUNDS];

export function predict(counts: Float32Array, trail: Trail): Guesses {
  const echo = (ago: number): Guess[] =>
    SIDES.map((side) =>
      ago >= 0 && ago < trail.rounds ? { hand: handAt(trail, side, ago), strength: 1 } : NO_GUESS,
    );

  const [mine, theirs] = [handAt(trail, 'mine', 0), handAt(trail, 'theirs', 0)];
  const reflexes = [turned(mine, theirs), turned(mine, -theirs), turned(theirs, -mine), 0].map((hand) =>
    trail.rounds > 0 ? { hand, strength: 1 } : NO_GUESS,
  );
  for (const ago of ECHOES) reflexes.push(...echo(ago));

  const sequels: Guess[] = [];
  for (const sides of SEARCHED_SIDES)
    for (const ago of precedents(trail, sides, SEARCHED_ROUNDS)) sequels.push(...echo(ago - 1));

  return { reflexes, precedents: sequels, all: guessFromTallies(counts, trail).concat(reflexes, sequels) };
}
