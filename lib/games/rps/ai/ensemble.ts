/**
 * Predictors guess, panels turn the guesses into advice, and a chair turns the advice into one hand. Nothing here is
 * left to chance, so the same rounds always make the same ensemble.
 */
import { bestReply, NO_GUESS, payoff, type Guess } from './guess';
import { blend, vote, type Panel } from './panels';
import { predict, type Guesses } from './predictors';
import { count, startTallies } from './tallies';
import { extend, startTrail, type Side, type Trail } from './trail';

/** A panel that beats `mine` predicts us, as the other player might. The chair then learns how to answer that. */
const PANELS: readonly { panel: Panel; hears: keyof Guesses; beats: Side }[] = [
  { panel: vote(0.85, 1.5), hears: 'all', beats: 'theirs' },
  { panel: vote(0.97, 0.5), hears: 'all', beats: 'theirs' },
  { panel: vote(0.998, 0.3), hears: 'all', beats: 'theirs' },
  { panel: blend(0.06, 0.999), hears: 'all', beats: 'theirs' },
  { panel: vote(0.93, 0.6), hears: 'reflexes', beats: 'theirs' },
  { panel: vote(0.98, 2), hears: 'precedents', beats: 'mine' },
  { panel: vote(1, 2), hears: 'precedents', beats: 'mine' },
  { panel: vote(0.98, 1), hears: 'all', beats: 'mine' },
];

const CHAIR = vote(0.99, 0.4);

/** What is left of `form` after a round. */
const KEEP_OF_FORM = 0.98;
/** The form below which advice is not taken. Each round that taking it has lost raises this by `FORM_PER_LOSS`. */
const LEAST_FORM = -5;
const FORM_PER_LOSS = 0.5;
/** Once advice has lost this many rounds more than it won, the rest of the match is random. */
export const MOST_LOSS = 40;

/** By how many earlier matches one opening must have been the best, for it to be thrown. */
const CLEAR_OPENING = 3;

export interface Ensemble {
  trail: Trail;
  counts: Float32Array;
  /** Each panel's numbers, and the chair's. */
  panels: Float32Array[];
  chair: Float32Array;
  /** For the round in hand: each panel's advice, and what the chair makes of it. */
  advice: Guess[];
  verdict: Guess;
  /** How many matches the other player has opened with each hand. */
  openings: number[];
  /** What the verdicts would have won lately, thrown or not. */
  form: number;
  /** What they have won in this match, in the rounds in which they were trusted. */
  balance: number;
}

export function startEnsemble(): Ensemble {
  const [trail, counts] = [startTrail(), startTallies()];
  const guesses = predict(counts, trail);
  return {
    trail,
    counts,
    panels: PANELS.map(({ panel, hears }) => new Float32Array(guesses[hears].length * panel.width)),
    chair: new Float32Array(PANELS.length * CHAIR.width),
    advice: PANELS.map(() => NO_GUESS),
    verdict: NO_GUESS,
    openings: [0, 0, 0],
    form: 0,
    balance: 0,
  };
}

function deliberate(ensemble: Ensemble): void {
  const guesses = predict(ensemble.counts, ensemble.trail);
  ensemble.advice = PANELS.map(({ panel, hears }, index) => {
    const kept = ensemble.panels[index];
    return kept ? panel.advise(kept, guesses[hears]) : NO_GUESS;
  });
  ensemble.verdict = CHAIR.advise(ensemble.chair, ensemble.advice);
}

/** What was learnt stays, and the score starts again. */
export function nextMatch(ensemble: Ensemble): void {
  ensemble.trail.matchStart = ensemble.trail.rounds;
  ensemble.balance = 0;
  deliberate(ensemble);
  // Openings are counted separately: a match has only one, which is too few for the panels to find a habit in.
  const [rock = 0, paper = 0, scissors = 0] = ensemble.openings;
  const reply = bestReply(rock, paper, scissors);
  if (reply.strength >= CLEAR_OPENING) ensemble.verdict = reply;
}

/** The hand to throw, or null when a random one is better, which nobody can exploit. */
export function handToThrow({ verdict, form, balance }: Ensemble): number | null {
  const isTrusted = balance > -MOST_LOSS && form > LEAST_FORM + FORM_PER_LOSS * Math.max(0, -balance);
  return isTrusted && verdict.strength > 0 ? verdict.hand : null;
}

export function learn(ensemble: Ensemble, hands: Record<Side, number>): void {
  const { counts, trail, openings, verdict } = ensemble;
  if (trail.rounds === trail.matchStart) openings[hands.theirs] = (openings[hands.theirs] ?? 0) + 1;
  const gain = verdict.strength > 0 ? payoff(verdict.hand, hands.theirs) : 0;
  if (handToThrow(ensemble) !== null) ensemble.balance += gain;
  ensemble.form = ensemble.form * KEEP_OF_FORM + gain;

  // The guesses are computed again, which is cheaper than passing hundreds of them between threads.
  const guesses = predict(counts, trail);
  PANELS.forEach(({ panel, hears, beats }, index) => {
    const kept = ensemble.panels[index];
    if (kept) panel.learn(kept, guesses[hears], hands[beats]);
  });
  CHAIR.learn(ensemble.chair, ensemble.advice, hands.theirs);
  count(counts, trail, hands);
  extend(trail, hands);
  deliberate(ensemble);
}
