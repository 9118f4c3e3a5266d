import { AI_LEVELS } from '../../../lib/games/ai';
import type { Random } from '../../../lib/games/random';
import { sum } from '../../../lib/games/sum';
import { cpuSeconds, meanWithError, sample } from '../statistics';
import { allAcross, alongEdges, lowerHalf, spaced, touchingEdges, uniform, type Placer } from './fleets';
import { atLevel, densityShooter, fleetOf, shotsToSink, USUAL } from './hunts';
import { afterGames, costOfFleet, winsOver } from './trials';

function row(games: number, trial: (random: Random) => number): object {
  return { games, shots: meanWithError(sample(games, trial), 2) };
}

export function measureShots(): void {
  const games = 30_000;
  const before = cpuSeconds();
  const shots = sample(games, (random) => shotsToSink(atLevel(5, random), uniform(random)));
  const cost = Math.round(((cpuSeconds() - before) * 1e6) / sum(shots, (count) => count));
  console.table({
    'level 5': { games, shots: meanWithError(shots, 2), 'µs a shot': cost },
    density: row(games, (random) => shotsToSink(densityShooter(random), uniform(random))),
  });
}

export function measureOptions(): void {
  const playing = (placer: Placer, options: object): object =>
    row(3000, (random) => shotsToSink(atLevel(5, random), placer(random), { ...USUAL, ...options }));
  console.table({
    nameOnHit: playing(uniform, { nameOnHit: true }),
    'no touching': playing(spaced, { touching: false }),
  });
}

export function measureBattleshipLevels(): void {
  const games = 1000;
  const rows = AI_LEVELS.map((level, index) => {
    const lower = AI_LEVELS[index - 1];
    const wins = lower && sample(games, (random) => winsOver(level, lower, random));
    const shots = row(games, (random) => shotsToSink(atLevel(level, random), uniform(random)));
    return [`level ${level}`, { ...shots, 'beats the one below, %': wins ? meanWithError(wins, 1) : '' }];
  });
  console.table(Object.fromEntries(rows));
}

export function measureHabits(): void {
  const games = 1000;
  const shots = (trial: (random: Random) => number): string => meanWithError(sample(games, trial), 1);
  const learning = (placer: Placer, now = placer): object => ({
    games,
    density: shots((random) => shotsToSink(densityShooter(random), now(random))),
    'after 3': shots((random) => afterGames(3, placer, random, now)),
    'after 20': shots((random) => afterGames(20, placer, random, now)),
  });
  console.table({
    'along the edges': learning(alongEdges),
    'touching an edge': learning(touchingEdges),
    'all across': learning(allAcross),
    'in the lower half': learning(lowerHalf),
    'never touching': learning(spaced),
    'no habit': learning(uniform),
    'along the edges, then no habit': learning(alongEdges, uniform),
  });
}

export function measureFleets(): void {
  const ownFleet: Placer = (random) => fleetOf(atLevel(5, random));
  console.table({
    density: row(10_000, (random) => costOfFleet(5, 0, random)),
    'density, watched for 5 games': row(1000, (random) => costOfFleet(5, 5, random)),
    'level 5': row(2000, (random) => afterGames(0, ownFleet, random)),
    'level 5, after 20 games': row(2000, (random) => afterGames(20, ownFleet, random)),
  });
}
