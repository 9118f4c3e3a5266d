import { setTimeout as sleep } from 'node:timers/promises';
import type { Leaderboard, PastMatchPage } from '../../lib/protocol/players';
import { cursorAt } from '../../lib/server/platform/db/cursor';
import { spentOn } from '../driver/cost';
import { get } from '../http';
import { BUSIEST } from './crowd';
import { load, timeOf, timeToLoad, type Costs, type Site } from './site';

/** One whole turn of the background work that runs every few seconds. */
const IDLE_MS = 5000;
/** Longer than the database's upkeep takes to come round. */
const WATCH_MS = 70_000;

const PLAYER = `/players/${encodeURIComponent(BUSIEST)}`;

export async function lists({ url, api, players, tokens: [token = ''] }: Site): Promise<Costs> {
  const deepBoard = `${api}/leaderboards/reversi?cursor=1_1_1100_${'z'.repeat(16)}`;
  const deepList = `${api}${PLAYER}/matches?cursor=${cursorAt(new Date(Date.now() - players * 9 * 60_000), 'z')}`;
  const [board, list] = [await get<Leaderboard>(deepBoard, token), await get<PastMatchPage>(deepList, token)];
  if (board.you?.rank !== players || !board.next || !list.next)
    throw new Error('The seeded lists are not full');

  return {
    'Lobby page, ms': await timeToLoad(url),
    'Leaderboard page, ms': await timeToLoad(`${url}/leaderboards`),
    'Profile page, ms': await timeToLoad(url + PLAYER),
    'The lobby by REST, ms': await timeToLoad(`${api}/lobby`, token),
    'A leaderboard by wins, ms': await timeToLoad(`${api}/leaderboards/reversi?by=wins`),
    'A leaderboard, nine tenths down, ms': await timeToLoad(deepBoard),
    'A leaderboard with the last player’s rank, ms': await timeToLoad(`${api}/leaderboards/reversi`, token),
    'Past matches, nine tenths back, ms': await timeToLoad(deepList),
    'A rating chart, ms': await timeToLoad(`${api}${PLAYER}/ratings/reversi/chart`),
  };
}

export async function idleCpu({ processes }: Site): Promise<number> {
  const { node, postgres, seconds } = await spentOn(processes, () => sleep(IDLE_MS));
  return (node + postgres) / 1000 / seconds;
}

export async function startUp(site: Site): Promise<Costs> {
  return {
    'Start-up, ms': await site.restart(),
    'The first page after it, ms': await timeOf(() => load(site.url)),
    'At rest, CPU ms a second': await idleCpu(site),
  };
}

export async function upkeep({ api }: Site): Promise<Costs> {
  let longest = 0;
  await timeToLoad(api + PLAYER);
  for (const end = Date.now() + WATCH_MS; Date.now() < end;)
    longest = Math.max(longest, await timeOf(() => load(api + PLAYER)));
  return { 'The slowest profile request in 70 s, behind background work, ms': longest };
}
