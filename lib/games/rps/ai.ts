import type { AiLevel, AiMeans, AiTurn } from '../ai';
import { best, pick } from '../random';
import { opponent } from '../seat';
import type { RpsAction, RpsView } from './game';
import { BEATEN_BY, HANDS, type Hand, type RpsOptions } from './rules';

/** The chance that a throw follows the prediction. The rest are random, which nobody can exploit. */
const CARE: Record<AiLevel, number> = { 1: 0, 2: 0.25, 3: 0.5, 4: 0.7, 5: 0.9 };

/** How much more a throw counts when it followed the hand that the opponent has just thrown. */
const WEIGHT_OF_A_SEQUEL = 4;

export function chooseHand(
  { level, seat, view }: AiTurn<RpsOptions, RpsView>,
  { random }: AiMeans,
): RpsAction {
  if (random() >= CARE[level]) return { type: 'throw', hand: pick(HANDS, random) };

  const theirs = view.recent.map((round) => round[opponent(seat)]);
  const likelihood = (hand: Hand): number =>
    theirs.reduce((sum, thrown, index) => {
      if (thrown !== hand) return sum;
      return sum + (theirs[index - 1] === theirs.at(-1) ? WEIGHT_OF_A_SEQUEL : 1);
    }, 0);
  return { type: 'throw', hand: BEATEN_BY[best(HANDS, likelihood, random)] };
}
