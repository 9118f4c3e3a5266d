/** Families of rock-paper-scissors players. A hand is its index in `HANDS`, and the next one beats it. */
import { best, weighted, type Random } from '../../../lib/games/random';
import { range } from '../../../lib/games/range';

/** Gives the next hand. It is called once a round, with its own hands so far and its rival's. */
export type Player = (own: readonly number[], rival: readonly number[]) => number;
export type Strategy = (random: Random) => Player;

export const THREE = range(3);

export const plus = (hand: number, steps: number): number => (((hand + steps) % 3) + 3) % 3;
export const gain = (own: number, rival: number): number => plus(own, 1 - rival) - 1;
export const anyHand = (random: Random): number => Math.floor(random() * 3);

const draw = (odds: readonly number[], random: Random): number =>
  weighted(THREE, (hand) => odds[hand] ?? 0, random);

export function biased(...odds: number[]): Strategy {
  return (random) => () => draw(odds, random);
}

/** Repeats a random sequence of this length. */
export function looping(length: number): Strategy {
  return (random) => {
    const loop = range(length).map(() => anyHand(random));
    return (own) => loop[own.length % length] ?? 0;
  };
}

/** Reads its hands off the letters of a text. */
export function reading(text: string): Strategy {
  return () => (own) => text.charCodeAt(own.length % text.length) % 3;
}

/** Steps from a hand that `base` works out, by 0, 1 or 2 with these odds. The odds turn with a chance of `drift`. */
export function reacting(
  base: (own: (ago: number) => number, rival: (ago: number) => number, round: number) => number,
  odds = [1, 0, 0],
  drift = 0,
): Strategy {
  return (random) => {
    let turns = 0;
    return (own, rival) => {
      if (random() < drift) turns++;
      const from = base(
        (ago) => own.at(-ago) ?? anyHand(random),
        (ago) => rival.at(-ago) ?? anyHand(random),
        own.length,
      );
      return plus(from, turns + draw(odds, random));
    };
  };
}

/** Steps from its own last hand, with odds for after a loss, a tie and a win. */
export function moody(...odds: number[][]): Strategy {
  return (random) => (own, rival) => {
    const last = own.at(-1) ?? 0;
    return plus(last, draw(odds[gain(last, rival.at(-1) ?? 0) + 1] ?? [], random));
  };
}

/** Takes turns among the strategies, for this many rounds each. All of them watch every round. */
export function alternating(rounds: number, ...strategies: Strategy[]): Strategy {
  return (random) => {
    const players = strategies.map((strategy) => strategy(random));
    return (own, rival) =>
      players.map((player) => player(own, rival))[Math.floor(own.length / rounds) % players.length] ?? 0;
  };
}

/** Throws at random in this share of rounds. */
export function noisy(share: number, strategy: Strategy): Strategy {
  return (random) => {
    const player = strategy(random);
    return (own, rival) => {
      const hand = player(own, rival);
      return random() < share ? anyHand(random) : hand;
    };
  };
}

/** Throws at random while it is more than `limit` behind, with older rounds fading by `keep`. */
export function wary(limit: number, keep: number, strategy: Strategy): Strategy {
  return (random) => {
    const player = strategy(random);
    let net = 0;
    return (own, rival) => {
      net = net * keep + gain(own.at(-1) ?? 0, rival.at(-1) ?? 0);
      const hand = player(own, rival);
      return net < -limit ? anyHand(random) : hand;
    };
  };
}

/** Settles every doubt the same way, where the strategy would leave it to chance. */
export function stubborn(strategy: Strategy): Strategy {
  return () => strategy(() => 0);
}

/** Plays the strategy from its rival's chair, and beats the result. */
export function mirrored(strategy: Strategy): Strategy {
  return (random) => {
    const player = strategy(random);
    return (own, rival) => plus(player(rival, own), 1);
  };
}

/** Follows whichever strategy has the best record, fading by `keep`. With `turns` of 3 it second-guesses each. */
export function choosing(keep: number, turns: 1 | 3, ...strategies: Strategy[]): Strategy {
  return (random) => {
    const players = strategies.map((strategy) => strategy(random));
    const options = players.flatMap((_, index) =>
      range(turns).map((steps) => ({ index, steps, hand: 0, record: 0 })),
    );
    return (own, rival) => {
      const last = rival.at(-1);
      const hands = players.map((player) => player(own, rival));
      for (const option of options) {
        if (last !== undefined) option.record = option.record * keep + gain(option.hand, last);
        option.hand = plus(hands[option.index] ?? 0, option.steps);
      }
      return best(options, ({ record }) => record, random).hand;
    };
  };
}
