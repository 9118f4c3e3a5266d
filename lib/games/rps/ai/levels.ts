import type { AiLevel, AiMeans, AiTurn, Learning } from '../../ai';
import { best, pick, type Random } from '../../random';
import { bySeat, opponent, type Pair, type Seat } from '../../seat';
import type { RpsAction, RpsView } from '../game';
import { BEATEN_BY, HANDS, RECENT_ROUNDS, type Hand, type RpsOptions } from '../rules';
import { handToThrow, learn, nextMatch, startEnsemble, type Ensemble } from './ensemble';

/** The chance that a throw follows the prediction. The rest are random. */
const CARE: Record<AiLevel, number> = { 1: 0, 2: 0.3, 3: 0.35, 4: 0.7, 5: 1 };

const ENSEMBLE_FROM: AiLevel = 3;

/** How much more a throw counts when it followed the hand that the opponent has just thrown. */
const WEIGHT_OF_A_SEQUEL = 4;

function counterHabit({ recent }: RpsView, seat: Seat, random: Random): Hand {
  const theirs = recent.map((round) => round[opponent(seat)]);
  const likelihood = (hand: Hand): number =>
    theirs.reduce((sum, thrown, index) => {
      if (thrown !== hand) return sum;
      return sum + (theirs[index - 1] === theirs.at(-1) ? WEIGHT_OF_A_SEQUEL : 1);
    }, 0);
  return BEATEN_BY[best(HANDS, likelihood, random)];
}

function learnRounds(ensemble: Ensemble, rounds: readonly Pair<Hand>[], seat: Seat): void {
  for (const round of rounds)
    learn(ensemble, { mine: HANDS.indexOf(round[seat]), theirs: HANDS.indexOf(round[opponent(seat)]) });
}

/** Takes in the rounds that are new to the ensemble, and gives its hand if it trusts one. */
function consult(ensemble: Ensemble, { played, recent }: RpsView, seat: Seat): Hand | undefined {
  const unseen = played - (ensemble.trail.rounds - ensemble.trail.matchStart);
  if (unseen > 0) learnRounds(ensemble, recent.slice(-unseen), seat);
  const hand = handToThrow(ensemble);
  return hand === null ? undefined : HANDS[hand];
}

export function chooseHand(
  { level, seat, view, memory }: AiTurn<RpsOptions, RpsView, Ensemble>,
  { random }: AiMeans,
): RpsAction {
  const predicted =
    level < ENSEMBLE_FROM ? counterHabit(view, seat, random) : consult(memory ?? startEnsemble(), view, seat);
  return { type: 'throw', hand: predicted && random() < CARE[level] ? predicted : pick(HANDS, random) };
}

/** Only a short match learns from earlier games. A longer one has enough rounds of its own, which predict better. */
function isShort(options: RpsOptions): boolean {
  return ('rounds' in options ? options.rounds : options.bestOf) <= RECENT_ROUNDS;
}

export const handLearning: Learning<RpsOptions, RpsView, Ensemble, { hand?: Hand }> = {
  fromLevel: ENSEMBLE_FROM,
  study({ past, history }, { seat, options, view }) {
    const ensemble = startEnsemble();
    for (const game of isShort(options) ? past : []) {
      if (game.view.recent.length < game.view.played) continue;
      learnRounds(ensemble, game.view.recent, opponent(game.seat));
      nextMatch(ensemble);
    }

    const [first, second] = bySeat((each) =>
      history.flatMap((step) => (step.seat === each && step.action?.hand) || []),
    );
    const rounds = first.slice(0, view.played).flatMap((hand, index): Pair<Hand>[] => {
      const reply = second[index];
      return reply ? [[hand, reply]] : [];
    });
    learnRounds(ensemble, rounds, seat);
    return ensemble;
  },
};
