import { once } from 'node:events';
import { Socket } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { sql } from '../../lib/server/platform/db/sql';
import { createLogger } from '../../lib/server/platform/logging/logger';
import { Breaker, SILENCE_MS } from '../../lib/server/platform/storage/breaker';
import { Statements } from '../../lib/server/platform/db/statements';
import { reachPostgres } from '../../lib/server/platform/storage/postgres';
import { startRelay } from '../../scripts/relay';
import { playMoves, startMatch } from '../support/api-client';
import { connect } from '../support/pusher-client';
import { place } from '../support/transcripts';
import { twoNodes } from '../support/two-nodes';

const site = twoNodes({}, { relayed: true });
const { at, pair } = site;
const readiness = async (node: number) => (await fetch(`${at(node).url}/api/ready`)).status;

async function dial(node: number) {
  const socket = new WebSocket(`${at(node).url.replace('http', 'ws')}/app/parlor`);
  await once(socket, 'open');
  socket.terminate();
}

it('tells of a move whose node lost the database at the commit, charges nobody for its silence, and sends its sockets away', async () => {
  const { postgres } = site.cluster.networks[0]!;
  const table = await startMatch(at(0).url, { clock: { initialSeconds: 600 } }, await pair());
  const { players, matchId } = table;
  const sockets = await Promise.all(players.map((player) => connect(player)));
  const [, room] = await Promise.all(sockets.map((socket) => socket.listen(`room-${table.roomId}`)));
  const redials = sockets.map(({ pusher }) => {
    const redial = vi.fn();
    pusher.connection.bind('connecting', redial);
    return redial;
  });
  await playMoves(table, 'e6f4');

  postgres.cutAfter('"e3"');
  const sentAt = Date.now();
  const move = { n: 1, action: place('e3') };
  expect((await players[0].send('POST', `/matches/${matchId}/actions`, move)).status).toBe(503);
  expect([await readiness(0), await readiness(1)]).toEqual([503, 200]);
  await room!.waitFor('step', ({ seq }) => seq === 3);

  const { seq, clock } = await at(1, players[0]).act(matchId, move.action, move.n);
  expect(seq).toBe(3);
  // The node was silent for some five seconds, from about a second before the move.
  expect(600_000 - clock.leftMs[1]).toBeLessThan(Date.now() - sentAt - 1500);
  await expect.poll(() => redials[0]).toHaveBeenCalled();
  expect(redials[1]).not.toHaveBeenCalled();
  await expect(dial(0)).rejects.toThrow('Unexpected server response: 503');
  await dial(1);

  postgres.heal();
  await expect.poll(() => readiness(0)).toBe(200);
  await dial(0);
  // The clock runs, so the healed node's reading must lie between two of the other's.
  const leftMs = async (node: number) => (await at(node, players[0]).match(matchId)).clock.leftMs[1];
  await expect
    .poll(async () => {
      const [before, healed, after] = [await leftMs(1), await leftMs(0), await leftMs(1)];
      return Math.max(healed - before, after - healed);
    })
    .toBeLessThan(2000);
});

it('carries moves both ways while a node is cut off from Redis', async () => {
  const { redis } = site.cluster.networks[0]!;
  const table = await startMatch(at(0).url, {}, await pair());
  const sockets = await Promise.all(table.players.map((player) => connect(player)));
  const rooms = await Promise.all(sockets.map((socket) => socket.listen(`room-${table.roomId}`)));
  await playMoves(table, 'e6f4');
  await Promise.all(rooms.map((room) => room.waitFor('step', ({ seq }) => seq === 2)));

  redis.cut();
  await table.players[0].act(table.matchId, place('e3'));
  await rooms[1]!.waitFor('step', ({ seq }) => seq === 3);
  await table.players[1].act(table.matchId, place('f6'));
  await rooms[0]!.waitFor('step', ({ seq }) => seq === 4);
  expect(await readiness(0)).toBe(200);

  // The other node's clients have missed its chat, and are told to fetch it.
  const confirmed = new Promise((resolve) =>
    sockets[1]!.pusher.channel(`room-${table.roomId}`).bind('pusher:subscription_succeeded', resolve),
  );
  await expect.poll(() => site.cluster.nodes[0]!.output().stderr).toContain('Redis');
  redis.heal();
  await confirmed;
});

it('gives up a connection that the network has dropped while the heartbeat goes on', async () => {
  const relay = await startRelay(site.cluster.databaseUrl);
  const engine = await reachPostgres(relay.url, expect.fail, { mayCreate: false });
  const breaker = new Breaker({ ...engine, watch: () => () => undefined }, createLogger('silent'));
  const limits = vi.spyOn(Socket.prototype, 'setTimeout');
  onTestFinished(async () => {
    limits.mockRestore();
    relay.close();
    await breaker.close();
  });
  const statements = new Statements(breaker.pool);
  const ask = () => statements.grouped(() => sql`SELECT 1 AS one`);
  await ask();

  relay.forget();
  const hanging = ask();
  const socket = limits.mock.contexts[limits.mock.calls.findIndex(([ms]) => ms === SILENCE_MS)] as Socket;
  socket.setTimeout(100);
  await expect(hanging).rejects.toMatchObject({ name: 'DatabaseUnavailable' });
  expect(await ask()).toEqual([{ one: 1 }]);
});
