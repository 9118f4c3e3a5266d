/** Duels between players of a known difference, to check the margin and the sequential test. */
import type { Random } from '../../lib/games/random';
import { opponent, SEATS } from '../../lib/games/seat';
import { ELO_PER_LOGIT } from '../../lib/match/margin';
import { sequentialTest, type Bounds } from '../../lib/kit/duel/sequential';
import { Tally } from '../../lib/kit/duel/tally';

export interface Model {
  elo: number;
  /** The chance of a tie. */
  ties: number;
  /** The chance that an opening decides both of its games, whoever plays it. */
  lopsided: number;
}

function playPair(tally: Tally, { elo, ties, lopsided }: Model, random: Random): void {
  const score = 1 / (1 + Math.exp(-elo / ELO_PER_LOGIT));
  const wins = (score - lopsided / 2) / (1 - lopsided) - ties / 2;
  const isLopsided = random() < lopsided;
  for (const seat of SEATS) {
    const draw = random();
    const winner = draw < wins ? seat : draw < wins + ties ? null : opponent(seat);
    tally.add({ winner: isLopsided ? 0 : winner, forfeit: null }, seat);
  }
}

/** The share of duels whose margin covers the true difference. */
export function coverage(model: Model, games: number, duels: number, random: Random): number {
  let covered = 0;
  for (let duel = 0; duel < duels; duel++) {
    const tally = new Tally();
    while (tally.games < games) playPair(tally, model, random);
    const { estimate } = tally;
    if (estimate && Math.abs(estimate.elo - model.elo) <= estimate.margin) covered++;
  }
  return covered / duels;
}

/** The share of sequential tests that pass, and the games that one takes on average. */
export function passRate(
  model: Model,
  bounds: Bounds,
  tests: number,
  random: Random,
): { passed: number; games: number } {
  let [passed, games] = [0, 0];
  for (let test = 0; test < tests; test++) {
    const tally = new Tally();
    while (sequentialTest(tally.series, bounds).accepted === null) playPair(tally, model, random);
    if (sequentialTest(tally.series, bounds).accepted === 'high') passed++;
    games += tally.games;
  }
  return { passed: passed / tests, games: games / tests };
}
