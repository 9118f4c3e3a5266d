import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { Client, playMoves, startMatch } from '../support/api-client';
import { ownStorage } from '../support/own-server';
import { follow } from '../support/stream';
import { place } from '../support/transcripts';

/** A request that the server has begun to read: it has said "100 Continue". */
async function begun(client: Client, method: string, path: string) {
  const call = request(`${client.url}/api/v1${path}`, {
    method,
    headers: { ...client.credentials, expect: '100-continue' },
  });
  const answer = once(call, 'response').then(async ([response]) => ({
    status: response.statusCode,
    connection: response.headers.connection,
    body: await json(response),
  }));
  await once(call, 'continue');
  return { call, answer };
}

// Windows has no signals.
it.skipIf(process.platform === 'win32')('reports its work in metrics, and drains on SIGTERM', async () => {
  const { start } = await ownStorage();
  const server = await start({ DRAIN_SECONDS: '600', METRICS_PORT: '0' });
  const statusOf = async (path: string) => (await fetch(server.url + path)).status;
  const [table, idle] = [await startMatch(server.url), await startMatch(server.url, { game: 'rps' })];
  await playMoves(table, 'e6f4');
  const socket = new WebSocket(`${server.url}/app/${(await table.site.ok('GET', '/realtime')).key}`);
  await once(socket, 'message');
  expect([await statusOf('/api/ready'), await statusOf('/metrics')]).toEqual([200, 404]);

  const metricsUrl = /Metrics are at (http:\/\/127\.0\.0\.1\S+)/.exec(server.output().stdout)![1]!;
  const metrics = await (await fetch(metricsUrl)).text();
  expect(metrics.split('\n')).toEqual(
    expect.arrayContaining([
      'parlor_steps_total{game="reversi"} 3',
      'parlor_sockets 1',
      'parlor_matches_playing 2',
      'parlor_http_request_duration_seconds_count{area="move",status="200"} 2',
      expect.stringMatching(/^nodejs_eventloop_lag_p99_seconds \d/),
    ]),
  );
  expect(metrics).not.toContain(table.matchId);

  const stream = await follow(idle.players[0]);
  const poll = await begun(idle.site, 'GET', `/matches/${idle.matchId}?after=0`);
  poll.call.end();
  const move = await begun(table.players[0], 'POST', `/matches/${table.matchId}/actions`);
  const closed = once(socket, 'close');

  const exit = server.stop();
  await expect.poll(() => statusOf('/api/ready')).toBe(503);
  expect([await statusOf('/api/health'), socket.readyState]).toEqual([200, WebSocket.OPEN]);
  void server.stop('SIGINT');

  // Were the poll or the stream left to wait, the server would in the end cut them off, and the move with them.
  expect((await closed)[0]).toBe(4200);
  expect(await poll.answer).toMatchObject({ status: 200, body: { match: { seq: 0 } } });
  await stream.ended;
  await expect(once(connect(server.port, '127.0.0.1'), 'connect')).rejects.toThrow('ECONNREFUSED');
  move.call.end(JSON.stringify({ action: place('e3') }));
  expect(await move.answer).toMatchObject({ status: 200, connection: 'close', body: { match: { seq: 3 } } });
  expect(await exit).toBe(0);
  expect(server.output().stderr).toBe('');
});

it.skipIf(process.platform === 'win32')(
  'charges no clock for the time that a slow request holds up a stop',
  async () => {
    const { start } = await ownStorage();
    const server = await start();
    const startedAt = Date.now();
    const table = await startMatch(server.url, { clock: { initialSeconds: 600 } });
    const socket = new WebSocket(`${server.url}/app/${(await table.site.ok('GET', '/realtime')).key}`);
    await once(socket, 'message');
    const slow = await begun(table.site, 'POST', '/guests');
    const exit = server.stop();
    await once(socket, 'close');
    const playableMs = Date.now() - startedAt;

    await sleep(3500);
    slow.call.end('{}');
    await Promise.all([slow.answer, exit]);
    const { clock } = await new Client((await start()).url).match(table.matchId);
    expect(600_000 - clock.leftMs[0]).toBeLessThanOrEqual(playableMs);
  },
);
