import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { inSession } from '../../lib/server/platform/storage/session';
import { startCluster, type LocalCluster } from '../../scripts/cluster';
import { launch, type Launched } from '../../scripts/launch';
import { createScratch } from '../../scripts/scratch';
import { Client, playMoves, startMatch } from '../support/api-client';
import { freezePostgres, smallDisk } from '../support/breakage';
import { battleshipClient, rpsClient, soloClient } from '../support/classic';
import { throwHand } from '../support/fleets';
import { connect } from '../support/pusher-client';
import { place } from '../support/transcripts';

const health = async ({ url }: Launched) => (await fetch(`${url}/api/health`)).status;

/** Breaks the database in mid-game, asks by every way in, mends it, and plays on. */
async function survive(node: Launched, breakDatabase: () => Promise<() => unknown>) {
  const { url } = node;
  const table = await startMatch(url, { clock: { initialSeconds: 600 } });
  const { site, players, matchId } = table;
  const socket = await (await connect(players[0])).listenToOwn();
  await playMoves(table, 'e6');
  const [turnBegan, logged] = [Date.now(), node.output().stderr.length];
  const { leftMs } = (await players[1].act(matchId, place('f4'))).clock;
  const move = { n: 1, action: place('e3') };

  const mend = await breakDatabase();
  const brokenAt = Date.now();
  try {
    // The first request meets the failure itself, and the others a server that knows of it.
    expect((await site.send('POST', '/guests')).body).toMatchObject({ status: 503, code: 'unavailable' });
    await expect.poll(() => health(node)).toBe(503);
    const answers = await Promise.all([
      players[0].send('POST', `/matches/${matchId}/actions`, move, { accept: 'text/html, */*' }),
      rpsClient(url).send('POST', '', { name: 'Ann' }),
      battleshipClient(url).send('POST', '/user', { user_name: 'Ann' }),
      soloClient(url).send('GET', ''),
    ]);
    expect(answers).toMatchObject([
      { body: { code: 'unavailable' } },
      { body: { errorCode: 'UNAVAILABLE' } },
      { body: { error: { code: 503, errors: [{ reason: 'backendError' }] } } },
      { body: { message: expect.stringContaining('database') } },
    ]);
    const page = await fetch(`${url}/rooms/${table.roomId}`, { headers: { accept: 'text/html' } });
    expect(await page.text()).toContain('the clocks are stopped');
    const inChinese = await fetch(url, { headers: { accept: 'text/html', 'accept-language': 'zh-TW' } });
    expect(await inChinese.text()).toContain('計時也已暫停');
    const others = await Promise.all(
      ['health', 'ready', 'auth/session'].map((path) => fetch(`${url}/api/${path}`)),
    );
    for (const { status, headers } of [...answers, page, ...others])
      expect([status, headers.get('retry-after')]).toEqual([503, '2']);
    socket.command({ command: 'act', matchId, ...move });
    expect(await socket.waitFor('refused')).toMatchObject({ status: 503, code: 'unavailable' });
    // Long enough for a pulse to be missed.
    await sleep(brokenAt + 1500 - Date.now());
  } finally {
    await mend();
  }

  await expect.poll(() => health(node)).toBe(200);
  const { seq, clock } = await players[0].act(matchId, move.action, move.n);
  expect(seq).toBe(3);
  expect(clock.leftMs[0]).toBeGreaterThan(leftMs[0] - (brokenAt - turnBegan) - 500);
  const lines = node.output().stderr.slice(logged).trim().split('\n');
  expect(lines.filter((line) => /the database is (unavailable|back)/.test(line))).toHaveLength(2);
  expect(lines.length, lines.join('\n')).toBeLessThan(10);
}

/** A full disk is only felt by a write that needs a new page. No throw that was acknowledged before it may be lost. */
async function surviveFullDisk(node: Launched, disk: NonNullable<ReturnType<typeof smallDisk>>) {
  const { players, matchId } = await startMatch(node.url, { game: 'rps', options: { rounds: 1000 } });
  let thrown = 0;
  const throwOne = () =>
    players[thrown % 2]!.send('POST', `/matches/${matchId}/actions`, { action: throwHand('rock') });
  await survive(node, async () => {
    disk.fill();
    let answer;
    while ((answer = await throwOne()).status === 200) thrown++;
    expect(answer.status).toBe(503);
    return disk.free;
  });
  expect((await players[0].match(matchId)).seq).toBe(thrown);
}

const disk = smallDisk(250);
const NO_DISK = 'Filling a disk needs the right to mount a small one';
beforeAll(() => void (disk && vi.stubEnv('TMPDIR', disk.folder)));
afterAll(() => {
  vi.unstubAllEnvs();
  disk?.remove();
});

describe('PostgreSQL', () => {
  let cluster: LocalCluster;
  beforeAll(async () => void (cluster = await startCluster(1)));
  afterAll(() => cluster.remove());

  it('that is down gets a 503 by every way in, and costs no move and no time', () =>
    survive(cluster.nodes[0]!, () => cluster.postgres.stop().then(() => cluster.postgres.start)));

  it('that hangs does too', () => survive(cluster.nodes[0]!, () => freezePostgres(cluster.postgres)));

  it('whose disk is full does too', ({ skip }) => surviveFullDisk(cluster.nodes[0]!, disk ?? skip(NO_DISK)));

  it('that turns read-only does too', async () => {
    const setReadOnly = (value: string) =>
      inSession({ connectionString: cluster.postgres.url }, async (session) => {
        await session.query(`ALTER SYSTEM SET default_transaction_read_only = ${value}`);
        await session.query('SELECT pg_reload_conf()');
        await expect
          .poll(async () => (await session.query('SHOW transaction_read_only')).rows)
          .toEqual([{ transaction_read_only: value }]);
      });
    await survive(cluster.nodes[0]!, () => setReadOnly('on').then(() => () => setReadOnly('off')));
  });

  it('is not taken for down when it ends one connection', async () => {
    const admin = new pg.Client(cluster.databaseUrl);
    await admin.connect();
    onTestFinished(() => admin.end());
    await admin.query('BEGIN; LOCK "Session"');
    const site = new Client(cluster.nodes[0]!.url);
    const waiting = site.send('POST', '/guests');
    const endWaiting = `SELECT pg_terminate_backend(pid) FROM pg_locks WHERE NOT granted`;
    await expect.poll(async () => (await admin.query(endWaiting)).rowCount).toBe(1);
    await admin.query('ROLLBACK');
    expect((await waiting).status).toBe(503);
    expect((await site.send('POST', '/guests')).status).toBe(201);
  });

  it('that ends a migration’s connection does not see the rest run outside its transaction', async () => {
    const work = inSession({ connectionString: cluster.databaseUrl }, async (session) => {
      const { rows } = await session.query('SELECT pg_backend_pid() AS pid');
      const end = (other: pg.Pool) => other.query('SELECT pg_terminate_backend($1)', [rows[0].pid]);
      await Promise.all([once(session, 'error'), inSession({ connectionString: cluster.databaseUrl }, end)]);
      await session.query('SELECT 1');
    });
    await expect(work).rejects.toMatchObject({ code: '57P01' });
  });
});

it('the embedded database, when its disk is full, gets a 503 and costs no move and no time', async ({
  skip,
}) => {
  if (!disk) return skip(NO_DISK);
  const scratch = await createScratch('');
  const node = await launch(scratch);
  onTestFinished(() => node.stop('SIGKILL').then(scratch.remove));
  await surviveFullDisk(node, disk);
});
