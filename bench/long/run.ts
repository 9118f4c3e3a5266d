/** `npm run bench:long`: moves beside the longest requests that the limits allow. See docs/performance.md. */
import { request } from 'node:http';
import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../lib/games/range';
import { CLASSIC_ROOTS } from '../../lib/server/api/http/classic-roots';
import { launch } from '../../scripts/launch';
import { createScratch } from '../../scripts/scratch';
import { playGame } from '../coach/games';
import { review } from '../coach/reviews';
import { post } from '../http';
import { percentile } from '../meter';
import { enlarge, MOST_STEPS, PASSWORD, ROWS, sow, startTable } from './site';

const scratch = await createScratch();
const first = await launch(scratch);
const long = await sow(first.url).finally(() => first.stop());
await enlarge(scratch, long);
const server = await launch(scratch);
const api = `${server.url}/api/v1`;
const token = String(long.players[0]?.token);

/** Gives the status. The reply is thrown away unparsed, which would hold up the driver's own moves. */
function drain(url: string, body?: string): Promise<number | undefined> {
  const options = { method: body ? 'POST' : 'GET', headers: { authorization: `Bearer ${token}` } };
  return new Promise((resolve, reject) => {
    request(url, options, (reply) => reply.on('end', () => resolve(reply.statusCode)).resume())
      .on('error', reject)
      .end(body);
  });
}

const throwRock = (matchId: string, player?: { token: string }): Promise<unknown> =>
  post(`${api}/matches/${matchId}/actions`, String(player?.token), {
    action: { type: 'throw', hand: 'rock' },
  });

const rows: Record<string, object> = {};

/** One table moves over REST, two milliseconds after each answer, for as long as the work takes. */
async function beside(name: string, work: () => Promise<unknown>): Promise<void> {
  const { matchId, players } = await startTable(server.url);
  const from = performance.now();
  const progress: { ms?: number } = {};
  const working = work().finally(() => (progress.ms = Math.round(performance.now() - from)));
  const waits: number[] = [];
  while (progress.ms === undefined) {
    const sentAt = performance.now();
    await throwRock(matchId, players[waits.length % 2]);
    waits.push(performance.now() - sentAt);
    await sleep(2);
  }
  const statuses = [...new Set([await working].flat())].join();
  const [median, longest] = [percentile(waits, 0.5), Number(Math.max(...waits).toFixed(1))];
  rows[name] = {
    statuses,
    'takes, ms': progress.ms,
    'median move': median,
    'p99 move': percentile(waits, 0.99),
    'longest move': longest,
  };
}

const importing = (file: string) => (): Promise<unknown> => drain(`${api}/reversi/import`, file);
const reading = (url: string) => (): Promise<unknown> => drain(url);
const crowd = (count: number, work: (n: number) => Promise<unknown>) => (): Promise<unknown> =>
  Promise.all(range(count).map(work));

try {
  const match = `${api}/matches/${long.matchId}`;
  const classic = server.url + CLASSIC_ROOTS.battleship;
  const { line } = playGame(12, [1, 1], 1);
  // A route's first call loads its code.
  await beside('Warming up', async () => {
    for (const path of ['', '/history', '/replay']) await drain(`${api}/matches/none${path}`);
    await importing('f5')();
    await drain(`${classic}/get_user_rankings?limit=1`);
    await drain(`${api}/sessions`, '{}');
    await drain(`${api}/me/export`, '{}');
    await review(api, token, line);
  });

  await beside('Nothing', () => sleep(1000));
  for (const size of [99_000, 990_000])
    await beside(`Import: 62 dashes, ${size} x and an a`, importing(`${'-'.repeat(62)}${'x'.repeat(size)}a`));
  for (const lines of [5000, 50_000, 200_000])
    await beside(`Import: f5d6 on ${lines} lines`, importing('f5d6\n'.repeat(lines)));
  await beside('Loading 20,000 steps', reading(match));
  for (const player of long.players) await throwRock(long.matchId, player);
  await beside('Their history', reading(`${match}/history`));
  await beside('Their history, 20 callers', crowd(20, reading(`${match}/history`)));
  await beside('Their replay’s last page', reading(`${match}/replay?cursor=${MOST_STEPS - 100}`));
  await beside('An export with them and 10,000 messages', reading(`${api}/me/export`));
  for (const limit of [100, ROWS]) {
    await beside(`${limit} classic games`, reading(`${classic}/get_user_games/ann?limit=${limit}`));
    await beside(`${limit} classic rankings`, reading(`${classic}/get_user_rankings?limit=${limit}`));
  }
  await beside('A stored 12×12 review, 20 times', async () => {
    for (let time = 0; time < 20; time++) await review(api, token, line);
  });
  const signIn = JSON.stringify({ name: 'Pupil', password: PASSWORD });
  await beside(
    '300 sign-ins at once',
    crowd(300, () => drain(`${api}/sessions`, signIn)),
  );
} finally {
  console.log(`Node ${process.version}, ${os.availableParallelism()} ${os.arch()} cores.`);
  console.table(rows);
  await server.stop();
  await scratch.remove();
  process.stderr.write(server.output().stderr);
}
