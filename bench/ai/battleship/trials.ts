/** Single trials, which the benchmark runs by the thousand and the tests by the dozen. */
import type { AiLevel } from '../../../lib/games/ai';
import type { Random } from '../../../lib/games/random';
import { range } from '../../../lib/games/range';
import { bySeat } from '../../../lib/games/seat';
import type { Placer } from './fleets';
import { atLevel, densityShooter, fleetOf, hunt, pastWith, shotsToSink, USUAL, winnerOf } from './hunts';

/** Level 5's shots against someone whose fleets it has seen in this many games, and who now places as `now` does. */
export function afterGames(games: number, before: Placer, random: Random, now = before): number {
  const past = range(games).map(() => pastWith(before(random)));
  return shotsToSink(atLevel(5, random, past), now(random));
}

/** The density shooter's shots at a fleet of this level, which has watched it in this many games. */
export function costOfFleet(level: AiLevel, games: number, random: Random): number {
  const past = [];
  for (;;) {
    const view = hunt(densityShooter(random), fleetOf(atLevel(level, random, past)));
    if (past.length === games) return view.shots[0].length;
    past.push({ seat: 0, options: USUAL, view } as const);
  }
}

/** 100 if `upper` wins a whole game, and else 0. */
export function winsOver(upper: AiLevel, lower: AiLevel, random: Random): number {
  const own = random() < 0.5 ? 0 : 1;
  return winnerOf(bySeat((seat) => atLevel(seat === own ? upper : lower, random))) === own ? 100 : 0;
}
