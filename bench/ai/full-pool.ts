/** How long a move between two people takes, while the engine's threads are idle and while all of them work. */
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../lib/games/range';
import { startingBoard } from '../../lib/games/reversi/board';
import { seededRandom } from '../../scripts/seeded-random';
import { playComputer } from '../against-computer';
import { Meter, percentile } from '../meter';
import { playBySocket } from '../socket-play';
import { seatTable } from '../table';
import { analysisCaller } from './reversi/analysis';
import { withServer } from './server';
import { meanWithError } from './statistics';

const ROUNDS = 5;
const WINDOW_MS = 3000;
const SETTLE_MS = 1500;
const ANALYSIS_MS = 1000;

/** Matches against level 5, and callers who ask for one analysis after another. */
const LOADS = [
  { matches: 0, callers: 0 },
  { matches: 0, callers: 8 },
  { matches: 8, callers: 0 },
  { matches: 8, callers: 8 },
];

async function keepAnalysing(url: string, meter: Meter): Promise<void> {
  const analyse = await analysisCaller(url);
  while (meter.isRunning) await analyse(startingBoard(12), 'X', ANALYSIS_MS);
}

/** The latencies of the people's moves and of level 5's, over one window under a load. */
async function sample(
  url: string,
  people: Meter,
  { matches, callers }: (typeof LOADS)[number],
): Promise<{ moves: number[]; answers: number[] }> {
  const computer = new Meter();
  const load = Promise.all([
    ...range(matches).map((seed) => playComputer(url, computer, seed)),
    ...range(callers).map(() => keepAnalysing(url, computer)),
  ]);
  await sleep(SETTLE_MS);
  for (const meter of [people, computer]) meter.take();
  await sleep(WINDOW_MS);
  const window = { moves: people.take(), answers: computer.take() };
  computer.isRunning = false;
  await load;
  return window;
}

export function measureFullPool(): Promise<void> {
  return withServer(async ({ url }) => {
    const people = new Meter();
    const playing = playBySocket(await seatTable(url, { game: 'reversi' }), people, seededRandom(1));
    await sleep(WINDOW_MS);

    // The loads take turns, so that a drift in the machine's speed touches them all alike.
    const results = LOADS.map((load) => ({ load, moves: [] as number[][], answers: [] as number[][] }));
    for (let round = 0; round < ROUNDS; round++) {
      for (const { load, moves, answers } of results) {
        const window = await sample(url, people, load);
        moves.push(window.moves);
        answers.push(window.answers);
      }
    }
    people.isRunning = false;
    await playing;

    const over = (windows: number[][], share: number): string =>
      meanWithError(
        windows.map((latencies) => percentile(latencies, share)),
        2,
      );
    console.table(
      results.map(({ load, moves, answers }) => ({
        ...load,
        moves: moves.flat().length,
        'p50 ms': over(moves, 0.5),
        'p99 ms': over(moves, 0.99),
        ...(load.matches > 0 && { 'level 5’s answer, p50 ms': over(answers, 0.5) }),
      })),
    );
  });
}
