/** Counts of what each player has thrown next, in each of many situations. */
import { range } from '../../range';
import { bestReply, leader, NO_GUESS, turned, type Guess } from './guess';
import { handAt, SIDES, type Side, type Trail } from './trail';

interface Kind {
  /** The situation is this many of each side's latest hands. */
  mine?: number;
  theirs?: number;
  /** What is left of a situation's counts each time that it comes up again. */
  keep?: number;
  /** Reads every hand as steps from this side's last, and so learns "repeat after a win" for all hands at once. */
  from?: Side;
  /** Adds the place in a rhythm of this many rounds to the situation. */
  period?: number;
}

function upTo(depth: number, kinds: (depth: number) => Kind[]): Kind[] {
  return range(depth).flatMap((less) => kinds(less + 1));
}

const KINDS: readonly Kind[] = [
  ...[1, 0.99, 0.95, 0.85].map((keep) => ({ keep })),
  ...upTo(5, (n) => [{ theirs: n }, { mine: n }]),
  ...upTo(3, (n) => [{ mine: n, theirs: n }]),
  { mine: 2, theirs: 1 },
  { mine: 1, theirs: 2 },
  ...[0.95, 0.8].flatMap((keep) =>
    upTo(2, (n) => [
      { theirs: n, keep },
      { mine: n, keep },
      { mine: n, theirs: n, keep },
    ]),
  ),
  ...upTo(3, (n) => [
    { theirs: n, from: 'theirs' },
    { mine: n, from: 'mine' },
  ]),
  ...upTo(2, (n) => [{ mine: n, theirs: n, from: 'theirs' }]),
  { mine: 1, theirs: 1, from: 'theirs', keep: 0.9 },
  { theirs: 1, from: 'theirs', period: 6 },
  { period: 12 },
];

/** A situation has three counts for each side. */
const ROW = 6;

/** The outcomes of comparing three counts, each with each. */
const ORDERINGS = 27;

const KEEP_OF_REACTIONS = 0.97;

/** Counts are weighed as if there had been this many more, spread evenly. */
const DOUBT = 2;

let size = 0;
function reserve(length: number): number {
  size += length;
  return size - length;
}

const TALLIES = KINDS.map(({ mine = 0, theirs = 0, keep = 1, from = null, period = 1 }) => ({
  mine,
  theirs,
  keep,
  from,
  period,
  rows: reserve(period * 3 ** (mine + theirs) * ROW),
  reactions: reserve(SIDES.length * ORDERINGS * 3),
}));

export function startTallies(): Float32Array {
  return new Float32Array(size);
}

/** One side's three counts in the situation in hand. */
interface Reading {
  side: Side;
  keep: number;
  /** Where they are, and the hand that the first one stands for. */
  at: number;
  origin: number;
  /**
   * Where the other player's hands are counted for the times when these three stood in the same order. That shows how
   * a player who keeps this very tally acts on it, even on a tie.
   */
  reactions: number;
}

/** Two for each tally, which are null while too few rounds have been played. */
function read(counts: Float32Array, trail: Trail): (Reading | null)[] {
  const readings: (Reading | null)[] = [];
  for (const { mine, theirs, keep, from, period, rows, reactions } of TALLIES) {
    if (trail.rounds < Math.max(mine, theirs)) {
      readings.push(null, null);
      continue;
    }
    const origin = from ? handAt(trail, from, 0) : 0;
    let situation = (trail.rounds - trail.matchStart) % period;
    for (let ago = 0; ago < mine; ago++)
      situation = situation * 3 + turned(handAt(trail, 'mine', ago), -origin);
    for (let ago = 0; ago < theirs; ago++)
      situation = situation * 3 + turned(handAt(trail, 'theirs', ago), -origin);

    SIDES.forEach((side, index) => {
      const at = rows + situation * ROW + index * 3;
      const order = (a: number, b: number): number =>
        1 + Math.sign((counts[at + a] ?? 0) - (counts[at + b] ?? 0));
      const ordering = order(0, 1) * 9 + order(1, 2) * 3 + order(2, 0);
      readings.push({ side, keep, at, origin, reactions: reactions + (index * ORDERINGS + ordering) * 3 });
    });
  }
  return readings;
}

function add(counts: Float32Array, at: number, hand: number, keep: number): void {
  for (let each = 0; each < 3; each++)
    counts[at + each] = (counts[at + each] ?? 0) * keep + (each === hand ? 1 : 0);
}

/** Counts the round that follows `trail`. */
export function count(counts: Float32Array, trail: Trail, hands: Record<Side, number>): void {
  for (const reading of read(counts, trail)) {
    if (!reading) continue;
    add(counts, reading.at, turned(hands[reading.side], -reading.origin), reading.keep);
    add(counts, reading.reactions, turned(hands.theirs, -reading.origin), KEEP_OF_REACTIONS);
  }
}

function sharesAt(counts: Float32Array, at: number, origin: number): [number, number, number] {
  const rock = counts[at + turned(0, -origin)] ?? 0;
  const paper = counts[at + turned(1, -origin)] ?? 0;
  const scissors = counts[at + turned(2, -origin)] ?? 0;
  const total = rock + paper + scissors + DOUBT;
  return [rock / total, paper / total, scissors / total];
}

/** From each reading: the commonest hand, the rarest, and the best replies to the whole spread and to the reactions. */
export function guessFromTallies(counts: Float32Array, trail: Trail): Guess[] {
  const guesses: Guess[] = [];
  for (const reading of read(counts, trail)) {
    if (!reading) {
      guesses.push(NO_GUESS, NO_GUESS, NO_GUESS, NO_GUESS);
      continue;
    }
    const [rock, paper, scissors] = sharesAt(counts, reading.at, reading.origin);
    guesses.push(
      leader(rock, paper, scissors),
      leader(-rock, -paper, -scissors),
      bestReply(rock, paper, scissors),
      bestReply(...sharesAt(counts, reading.reactions, reading.origin)),
    );
  }
  return guesses;
}
