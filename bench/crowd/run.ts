/** `npm run bench:crowd`: the lists of a small site against those of a large one. See docs/performance.md. */
import { parseArgs } from 'node:util';
import type { Leaderboard, PastMatchPage } from '../../lib/protocol/players';
import { newSession } from '../../lib/server/auth/sessions';
import { cursorAt } from '../../lib/server/db/cursor';
import { openDatabase } from '../../lib/server/db/database';
import { createLogger } from '../../lib/server/logger';
import { launch } from '../../scripts/launch';
import { createScratch, type Scratch } from '../../scripts/scratch';
import { get } from '../http';
import { percentile } from '../meter';
import { BUSIEST, MATCHES_A_PLAYER, seedCrowd } from './seed';

const WARM_UP = 10;
const REQUESTS = 50;
/** Longer than the database's upkeep takes to come round. */
const WATCH_MS = 70_000;

const { values: flags } = parseArgs({ options: { players: { type: 'string', default: '1000,100000' } } });

/** Returns the token of the busiest player, who is also last on the leaderboard. */
async function fill(scratch: Scratch, players: number): Promise<string> {
  const database = await openDatabase(scratch, createLogger('silent'), () => undefined);
  await seedCrowd(database.db, players);
  const { token, row } = newSession();
  await database.db.session.create({
    data: { ...row, user: { connect: { nameKey: BUSIEST.toLowerCase() } } },
  });
  await database.close();
  return token;
}

async function time(url: string, token?: string): Promise<number> {
  const from = performance.now();
  const response = await fetch(url, {
    headers: token === undefined ? {} : { authorization: `Bearer ${token}` },
  });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return performance.now() - from;
}

async function measure(url: string, token: string, players: number): Promise<Record<string, number>> {
  const api = `${url}/api/v1`;
  const player = `/players/${encodeURIComponent(BUSIEST)}`;
  const deepBoard = `${api}/leaderboards/reversi?cursor=1_1100_${'z'.repeat(16)}`;
  const deepList = `${api}${player}/matches?cursor=${cursorAt(new Date(Date.now() - players * 9 * 60_000), 'z')}`;
  const [board, list] = [await get<Leaderboard>(deepBoard, token), await get<PastMatchPage>(deepList, token)];
  if (board.you?.rank !== players || !board.next || !list.next)
    throw new Error('The seeded lists are not full');

  const requests: Record<string, [string, string?]> = {
    'lobby page': [url],
    'leaderboard page': [`${url}/leaderboards`],
    'profile page': [url + player],
    lobby: [`${api}/lobby`, token],
    'leaderboard by wins': [`${api}/leaderboards/reversi?by=wins`],
    'leaderboard, nine tenths down': [deepBoard],
    'leaderboard, with the last player’s rank': [`${api}/leaderboards/reversi`, token],
    'past matches, nine tenths back': [deepList],
    'rating chart': [`${api}${player}/ratings/reversi/chart`],
  };
  const medians: Record<string, number> = {};
  for (const [name, request] of Object.entries(requests)) {
    const times = [];
    while (times.length < WARM_UP + REQUESTS) times.push(await time(...request));
    medians[name] = percentile(times.slice(WARM_UP), 0.5);
  }

  let longest = 0;
  for (const end = Date.now() + WATCH_MS; Date.now() < end;)
    longest = Math.max(longest, await time(api + player));
  return { ...medians, 'longest wait behind background work': Math.round(longest) };
}

const rows: Record<string, Record<string, number>> = {};
for (const players of flags.players.split(',').map(Number)) {
  console.log(`Storing ${players} players and ${players * MATCHES_A_PLAYER} matches…`);
  const scratch = await createScratch();
  try {
    const token = await fill(scratch, players);
    const server = await launch(scratch);
    const times = await measure(server.url, token, players).finally(() => server.stop());
    for (const [name, ms] of Object.entries(times)) (rows[name] ??= {})[`${players} players, ms`] = ms;
  } finally {
    await scratch.remove();
  }
}
console.table(rows);
