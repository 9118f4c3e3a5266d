/** Families of rock-paper-scissors players that model their rival. They share no code with the built-in opponent. */
import { best, weighted, type Random } from '../../../lib/games/random';
import { range } from '../../../lib/games/range';
import { anyHand, gain, plus, THREE, type Strategy } from './strategies';

/** Picks a hand, given a weight for each hand that the rival may throw. */
type Reply = (weights: readonly number[], random: Random) => number;

const worth = (hand: number, weights: readonly number[]): number =>
  weights.reduce((sum, weight, rival) => sum + weight * gain(hand, rival), 0);

export const beatLikeliest: Reply = (weights, random) =>
  plus(
    best(THREE, (hand) => weights[hand] ?? 0, random),
    1,
  );
export const beatRarest: Reply = (weights, random) =>
  plus(
    best(THREE, (hand) => -(weights[hand] ?? 0), random),
    1,
  );
export const gainMost: Reply = (weights, random) => best(THREE, (hand) => worth(hand, weights), random);
export const beatSample: Reply = (weights, random) =>
  plus(
    weighted(THREE, (hand) => (weights[hand] ?? 0) + 0.1, random),
    1,
  );

/** How many of its own latest hands, and of its rival's, make a context. */
type Context = readonly [own: number, rival: number];

function keyOf([ownDepth, rivalDepth]: Context, own: readonly number[], rival: readonly number[]): number {
  let key = 0;
  for (let ago = 1; ago <= ownDepth; ago++) key = key * 4 + (own.at(-ago) ?? 3);
  for (let ago = 1; ago <= rivalDepth; ago++) key = key * 4 + (rival.at(-ago) ?? 3);
  return key;
}

/** Counts the rival's hands in each context, and goes by the first that has come up before, or by all together. */
export function counting(
  contexts: readonly Context[],
  reply: Reply,
  { keep = 1, pooled = false } = {},
): Strategy {
  return (random) => {
    const tables = contexts.map((context) => ({
      context,
      rows: new Map<number, number[]>(),
      row: [0, 0, 0],
    }));
    return (own, rival) => {
      const last = rival.at(-1);
      const weights = [0, 0, 0];
      let hasEnough = false;
      for (const table of tables) {
        table.row.forEach((count, hand, row) => (row[hand] = count * keep + (hand === last ? 1 : 0)));
        const key = keyOf(table.context, own, rival);
        table.row = table.rows.get(key) ?? [0, 0, 0];
        table.rows.set(key, table.row);

        const total = table.row.reduce((sum, count) => sum + count);
        if (total === 0 || hasEnough) continue;
        table.row.forEach((count, hand) => (weights[hand] = (weights[hand] ?? 0) + count / (total + 1)));
        hasEnough = !pooled;
      }
      return reply(weights, random);
    };
  };
}

/** Counts the rival's latest hands alone. */
export function windowed(rounds: number, reply: Reply): Strategy {
  return (random) => (_, rival) => {
    const latest = rival.slice(-rounds);
    return reply(
      THREE.map((hand) => latest.filter((each) => each === hand).length),
      random,
    );
  };
}

/** Finds the longest earlier run like the latest rounds, and beats what the rival threw after it. */
export function matching(watched: 'own' | 'rival' | 'both', longest: number): Strategy {
  return (random) => (own, rival) => {
    const last = own.length - 1;
    const isAlike = (a: number, b: number): boolean =>
      (watched === 'own' || rival[a] === rival[b]) && (watched === 'rival' || own[a] === own[b]);
    let [found, length] = [anyHand(random), 0];
    for (let end = last - 1; end >= 0 && length < longest; end--) {
      let run = 0;
      while (run < longest && run <= end && isAlike(end - run, last - run)) run++;
      if (run > length) [found, length] = [rival[end + 1] ?? 0, run];
    }
    return plus(found, 1);
  };
}

/** A perceptron on both players' hands in this many rounds. */
export function perceptron(depth: number): Strategy {
  return (random) => {
    const rows = range(depth * 8).map(() => [0, 0, 0]);
    let [active, expected]: [number[][], number] = [[], 0];
    return (own, rival) => {
      const last = rival.at(-1) ?? 0;
      for (const row of active) {
        row[last] = (row[last] ?? 0) + 1;
        row[expected] = (row[expected] ?? 0) - 1;
      }
      active = range(depth).flatMap((ago) =>
        [own, rival].map((hands, side) => rows[ago * 8 + side * 4 + (hands.at(-1 - ago) ?? 3)] ?? []),
      );
      expected = best(THREE, (hand) => active.reduce((sum, row) => sum + (row[hand] ?? 0), 0), random);
      return plus(expected, 1);
    };
  };
}

/** Learns what each of its hands has been worth after each round, and models nobody. */
export function reinforcing(rate: number): Strategy {
  return (random) => {
    const rows = range(16).map(() => [0, 0, 0]);
    let row = [0, 0, 0];
    return (own, rival) => {
      const last = own.at(-1) ?? 0;
      row[last] = (row[last] ?? 0) * (1 - rate) + rate * gain(last, rival.at(-1) ?? 0);
      row = rows[keyOf([1, 1], own, rival)] ?? [];
      return best(THREE, (hand) => row[hand] ?? 0, random);
    };
  };
}
