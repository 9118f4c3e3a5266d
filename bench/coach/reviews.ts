import { setTimeout as sleep } from 'node:timers/promises';
import type { AiLevel } from '../../lib/games/ai';
import { range } from '../../lib/games/range';
import type { Size } from '../../lib/games/reversi/board';
import type { Line } from '../../lib/games/reversi/line';
import type { Review } from '../../lib/games/reversi/review';
import type { Pair } from '../../lib/games/seat';
import type { Credentials } from '../../lib/protocol/accounts';
import type { Launched } from '../../scripts/launch';
import { post } from '../http';
import { costOf, mean } from './cost';
import { playGame } from './games';

const SETS: { size: Size; levels: Pair<AiLevel>; games: number }[] = [
  { size: 8, levels: [5, 5], games: 10 },
  { size: 8, levels: [2, 2], games: 10 },
  { size: 10, levels: [3, 3], games: 4 },
  { size: 12, levels: [3, 3], games: 4 },
];

export async function review(api: string, token: string, line: Line): Promise<void> {
  const reply = await post<{ review: Review }>(`${api}/reversi/review`, token, line);
  if (!reply.review.done) await review(api, token, line);
}

/** The first game of each set only warms up the engine, on both sides of the comparison. */
export async function measureReviews(server: Launched): Promise<Record<string, object>> {
  const api = `${server.url}/api/v1`;
  const { token } = await post<Credentials>(`${api}/guests`, null);

  const rows: Record<string, object> = {};
  for (const { size, levels, games } of SETS) {
    const runs = [];
    const played = range(games + 1).map((seed) => playGame(size, levels, seed));
    // The server has closed the idle connection meanwhile, and this process has yet to hear of it.
    await sleep(10);
    for (const { line, cpuMs } of played) {
      const first = await costOf(server, () => review(api, token, line));
      runs.push({ first, again: await costOf(server, () => review(api, token, line)), playMs: mean(cpuMs) });
    }
    const measured = runs.slice(1);
    const average = (figure: (run: (typeof measured)[number]) => number): number =>
      Math.round(mean(measured.map(figure)));
    rows[`${size}×${size}, ${games} games at level ${levels[0]}`] = {
      'one side’s play, CPU ms': average(({ playMs }) => playMs),
      'review, CPU ms': average(({ first }) => first.cpuMs),
      'most, CPU ms': Math.max(...measured.map(({ first }) => first.cpuMs)),
      'review, ms': average(({ first }) => first.ms),
      'stored, ms': average(({ again }) => again.ms),
    };
  }
  return rows;
}
