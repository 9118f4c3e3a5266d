import type { AiLevel } from '../../../lib/games/ai';
import type { Random } from '../../../lib/games/random';
import { chooseHand, handLearning } from '../../../lib/games/rps/ai/levels';
import { rps } from '../../../lib/games/rps/game';
import { HANDS, start, throwHand, type Hand } from '../../../lib/games/rps/rules';
import { gain, type Strategy } from './strategies';

export const ROUNDS = 1000;

function handOf(index: number | undefined): Hand {
  const hand = HANDS[index ?? -1];
  if (!hand) throw new RangeError(`${String(index)} is not a hand`);
  return hand;
}

/** The built-in opponent as one more strategy. It is shown the views of a real game, and no earlier ones. */
export function atLevel(level: AiLevel): Strategy {
  return (random) => {
    let state = start({ rounds: ROUNDS });
    const turn = { level, seat: 0, options: state.options, view: rps.view(state, 0) } as const;
    const memory =
      level >= handLearning.fromLevel ? handLearning.study({ past: [], history: [] }, turn) : undefined;
    return (own, rival) => {
      if (own.length > 0) state = throwHand(throwHand(state, 0, handOf(own.at(-1))), 1, handOf(rival.at(-1)));
      const { hand } = chooseHand(
        { ...turn, view: rps.view(state, 0), memory },
        { random, hasTime: () => true },
      );
      return HANDS.indexOf(hand);
    };
  };
}

/** The rounds that `strategy` wins in a match, less those that it loses. */
export function netOf(strategy: Strategy, rival: Strategy, random: Random, rounds = ROUNDS): number {
  const [first, second] = [strategy(random), rival(random)];
  const [own, other]: [number[], number[]] = [[], []];
  let net = 0;
  while (own.length < rounds) {
    const [hand, reply] = [first(own, other), second(other, own)];
    own.push(hand);
    other.push(reply);
    net += gain(hand, reply);
  }
  return net;
}
