import {
  beatLikeliest,
  beatRarest,
  beatSample,
  counting,
  gainMost,
  matching,
  perceptron,
  reinforcing,
  windowed,
} from './learners';
import {
  alternating,
  biased,
  choosing,
  looping,
  mirrored,
  moody,
  noisy,
  reacting,
  reading,
  stubborn,
  wary,
  type Strategy,
} from './strategies';

const TEXT =
  'The tide went out at noon and left the boats leaning on the mud, so we walked to the lighthouse, counted its ' +
  'steps, argued over the total, and came home by the cliff with our pockets full of shells and nobody the winner. ';

const chance = biased(1, 1, 1);
const frequency = counting([[0, 0]], beatLikeliest);
const pairs = counting([[1, 1]], gainMost);
const sequels = counting([[0, 1]], beatLikeliest);
const beatLast = reacting((_, rival) => rival(1) + 1);
const backOff = counting(
  [
    [3, 3],
    [2, 2],
    [1, 1],
    [0, 1],
    [0, 0],
  ],
  gainMost,
);
const pooled = counting(
  [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
    [0, 2],
    [2, 2],
  ],
  gainMost,
  { keep: 0.95, pooled: true },
);

const withMirrors = (...strategies: Strategy[]): Strategy[] => [...strategies, ...strategies.map(mirrored)];
const historians = withMirrors(matching('rival', 20), matching('own', 20), matching('both', 20), frequency);
const counters = withMirrors(frequency, sequels, pairs, counting([[0, 2]], gainMost), windowed(10, gainMost));

/** History matching, second-guessed over two spans, in the manner of the classic competition winners. */
export const YARDSTICK = choosing(
  1,
  1,
  chance,
  ...[0.8, 0.98].map((keep) => choosing(keep, 3, ...historians)),
);

/** The players that the built-in opponent was tuned on. */
export const TUNING: Record<string, Strategy> = {
  random: chance,
  'one hand': biased(0, 1, 0),
  'a favourite': biased(5, 3, 2),
  'loop of 7': looping(7),
  'loop of 150': looping(150),
  text: reading(TEXT),
  'never repeats': reacting((own) => own(1), [0, 1, 1]),
  'seldom repeats': reacting((own) => own(1), [1, 3, 3]),
  'beats the last': beatLast,
  'copies three back': reacting((_, rival) => rival(3), [4, 1, 1]),
  'drifting sum': reacting((own, rival) => own(1) + rival(1), [3, 1, 1], 0.02),
  'drifting copy': reacting((_, rival) => rival(1), [2, 1, 1], 0.01),
  'every other round': alternating(
    1,
    chance,
    reacting((own) => own(1) + 1),
  ),
  'stays on a win': moody([1, 3, 2], [1, 2, 2], [4, 1, 1]),
  'changes its habit': alternating(60, biased(4, 1, 1), beatLast, looping(4), sequels),
  'evens out its hands': noisy(
    0.2,
    mirrored(counting([[0, 0]], (weights, random) => beatRarest(weights, random) + 1)),
  ),
  'expects the rarest': counting([[0, 0]], beatRarest),
  frequency,
  'stubborn frequency': stubborn(frequency),
  'stubborn pairs': stubborn(counting([[1, 1]], beatLikeliest)),
  'stubborn second-guesser': stubborn(choosing(0.99, 3, ...historians)),
  'frequency of 20': windowed(20, gainMost),
  sequels,
  'sampled sequels': counting([[0, 2]], beatSample, { keep: 0.9 }),
  pairs,
  'fading pairs': counting([[1, 2]], beatLikeliest, { keep: 0.8 }),
  'order 4': counting([[0, 4]], gainMost),
  'backs off': backOff,
  'wary, backs off': wary(25, 1, backOff),
  pooled,
  'noisy, pooled': noisy(0.4, pooled),
  'matches its rival': matching('rival', 30),
  'matches both': matching('both', 6),
  perceptron: perceptron(3),
  reinforcement: reinforcing(0.2),
  'best of five': choosing(0.98, 1, chance, frequency, sequels, pairs, beatLast),
  'second-guesses counts': choosing(0.95, 3, ...counters),
  'wary, second-guesses': wary(3, 0.95, choosing(0.99, 3, ...counters)),
  'second-guesses history': choosing(1, 3, chance, ...historians),
  'second-guesses twice': YARDSTICK,
};

/** Other members of the same families, which had no part in the tuning. */
export const HELD_OUT: Record<string, Strategy> = {
  'shuns a hand': biased(1, 4, 4),
  'noisy loop of 23': noisy(0.3, looping(23)),
  'sum of its own': reacting((own) => own(1) + own(2), [5, 1, 1]),
  'counts the rounds': reacting((_, rival, round) => rival(2) + round, [3, 1, 1]),
  'leaves a win': moody([3, 1, 1], [1, 1, 3], [1, 4, 2]),
  'fickle learner': alternating(25, frequency, pairs, chance),
  'frequency of 7': windowed(7, beatLikeliest),
  'watches itself': counting([[2, 0]], gainMost, { keep: 0.9 }),
  'order 6': counting(
    [
      [0, 6],
      [0, 3],
    ],
    beatLikeliest,
  ),
  'wary pairs': wary(
    5,
    0.98,
    counting(
      [
        [2, 2],
        [1, 1],
      ],
      beatSample,
    ),
  ),
  'matches itself': noisy(0.1, matching('own', 10)),
  'deep perceptron': perceptron(8),
  'slow reinforcement': noisy(0.1, reinforcing(0.05)),
  'best of three': choosing(0.9, 1, backOff, perceptron(2), matching('rival', 5)),
  'second-guesses learners': choosing(0.97, 3, ...withMirrors(pooled, perceptron(2), matching('both', 10))),
};
