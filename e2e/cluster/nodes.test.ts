import { Redis } from 'ioredis';
import { describe, expect, it, onTestFinished } from 'vitest';
import { range } from '../../lib/games/range';
import { startingBoard } from '../../lib/games/reversi/board';
import { RedisLink } from '../../lib/server/platform/peers/redis-link';
import { createLogger } from '../../lib/server/platform/logging/logger';
import { RateLimits } from '../../lib/server/platform/limits/rate-limits';
import { seatTwo, startMatch, uniqueName } from '../support/api-client';
import { connect } from '../support/pusher-client';
import { follow } from '../support/stream';
import { cellsOf, place, WIPE_OUT } from '../support/transcripts';
import { twoNodes } from '../support/two-nodes';

const site = twoNodes();
const { at, pair } = site;
const rock = { type: 'throw', hand: 'rock' };

it('plays a match across nodes, on sockets that the other node signed for, and pushes each step once', async () => {
  const { players, roomId } = await seatTwo(at(0).url, {}, await pair());
  const sockets = await Promise.all(players.map((player, seat) => connect(at(1 - seat), player)));
  const rooms = await Promise.all(sockets.map(({ listen }) => listen(`room-${roomId}`)));
  const own = await Promise.all(sockets.map(({ listenToOwn }) => listenToOwn()));

  for (const channel of own) channel.command({ command: 'ready', roomId });
  const { matchId } = await rooms[0]!.waitFor('step');
  for (const [index, cell] of cellsOf(WIPE_OUT).entries()) {
    own[index % 2]!.command({ command: 'act', matchId, n: index >> 1, action: place(cell) });
    for (const room of rooms) await room.waitFor('step', ({ seq }) => seq === index + 1);
  }
  // A step that was read from the database instead would have no events.
  const steps = rooms.map((room) => room.all('step').filter(({ events }) => events.length > 0));
  expect(steps[0]!.map(({ seq }) => seq)).toEqual(range(10));
  expect(steps[1]).toEqual(steps[0]);
});

it('sends a node only the channels that somebody on it follows', async () => {
  const redis = new Redis(site.cluster.redis.url);
  onTestFinished(() => redis.disconnect());
  const listeningNodes = async () => {
    const [channel] = (await redis.pubsub('CHANNELS', '*:room-popular')) as string[];
    return channel === undefined ? 0 : (await redis.pubsub('NUMSUB', channel))[1];
  };
  const sockets = await Promise.all([0, 0, 1].map((node) => connect(at(node))));
  const counts = [];
  for (const { listen } of sockets) counts.push(await listen('room-popular').then(listeningNodes));
  expect(counts).toEqual([1, 1, 2]);
  for (const { pusher } of sockets) pusher.disconnect();
  await expect.poll(listeningNodes).toBe(0);
});

it('tells a stream of the challenge, the start, the turns and the end that another node made', async () => {
  const [bot, rival] = await pair();
  const stream = await follow(bot);
  await rival.ok('POST', '/challenges', { name: bot.user!.name, game: 'rps', options: { rounds: 2 } });
  const { challenge } = await stream.told('state challenge');
  const { room } = await at(1, bot).ok('POST', `/challenges/${challenge.id}/accept`);
  const opening = 'state challenge started turn challenge-closed';
  await stream.told(opening);
  for (const next of ['turn', 'turn ended']) {
    await bot.act(room.matchId, rock);
    await rival.act(room.matchId, rock);
    await stream.told(`${opening} ${next}`);
  }
});

it('wakes a long poll for another node’s step', async () => {
  const { players, matchId } = await startMatch(at(0).url, {}, await pair());
  let seq = 0;
  void players[1].ok('GET', `/matches/${matchId}?after=0`).then(({ match }) => (seq = match.seq));
  await players[1].match(matchId);
  await players[0].act(matchId, place('e6'));
  // The poll's own patience is longer than this one.
  await expect.poll(() => seq).toBe(1);
});

it('ends a session’s sockets, streams and requests on the other node', async () => {
  const guest = await at(0).guest();
  const [{ pusher, listenToOwn }, stream] = await Promise.all([connect(guest), follow(guest)]);
  await listenToOwn();
  const error = new Promise((resolve) => pusher.connection.bind('error', resolve));
  await at(1, guest).ok('DELETE', '/sessions/current');
  expect(await error).toMatchObject({ data: { code: 4009 } });
  await stream.ended;
  expect((await guest.send('GET', '/me')).status).toBe(401);
});

it('shows a new name in a match that the other node has in memory', async () => {
  const { players, matchId } = await startMatch(at(0).url, {}, await pair());
  await at(1).match(matchId);
  const name = uniqueName();
  await players[0].ok('PATCH', '/me', { name });
  await expect.poll(async () => (await at(1).match(matchId)).players[0].name).toBe(name);
});

describe('a caller’s limits', () => {
  it('are counted over all nodes', async () => {
    expect(await site.refusedRenames([0, 1])).toBe(4);
  });

  it('on requests are counted in batches, which no request waits for', async () => {
    const open = () => RedisLink.open(site.cluster.redis.url, 'a site of its own', createLogger('silent'));
    const links = await Promise.all([open(), open()]);
    onTestFinished(async () => void (await Promise.all(links.map((link) => link.close()))));
    const nodes = links.map((link) => new RateLimits(true, link));
    const ask = async (count: number) => (await nodes[count % 2]!.request('192.0.2.1', 'a token')).ok;
    const answers = await Promise.all(range(30_200).map(ask));
    expect(answers).not.toContain(false);
    await expect.poll(async () => [await ask(0), await ask(1)]).toContain(false);
  });

  it('allow one analysis at a time, until it is given up', async () => {
    const guest = await at(0).guest();
    const position = { board: startingBoard(8), toMove: 'X' };
    const giveUp = new AbortController();
    const options = { method: 'POST', headers: guest.credentials, signal: giveUp.signal };
    const body = JSON.stringify({ ...position, ms: 10_000 });
    const think = () => fetch(`${guest.url}/api/v1/reversi/analysis`, { ...options, body });
    // It is itself refused when it meets one of the short ones below.
    const thinking = (async () => {
      for (;;) await think();
    })().catch(() => undefined);
    const elsewhere = async () =>
      (await at(1, guest).send('POST', '/reversi/analysis', { ...position, ms: 10 })).body.code;
    await expect.poll(elsewhere).toBe('analysis-running');
    giveUp.abort();
    await thinking;
    await expect.poll(elsewhere).toBe(undefined);
  });
});

it('refuses a node with another secret, or with a password that Redis does not take', async () => {
  const { redis, startNode } = site.cluster;
  await Promise.all([
    expect(startNode(2, { AUTH_SECRET: '' })).rejects.toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/^This site’s secret is an AUTH_SECRET, and none is set\..*\n$/),
    }),
    expect(startNode(3, { REDIS_URL: redis.url.replace('//', '//nobody:hunter2@') })).rejects.toMatchObject({
      exitCode: 1,
      stderr: expect.not.stringContaining('hunter2'),
    }),
  ]);
});

it('has logged no error', () => {
  for (const node of site.cluster.nodes) expect(node.output().stderr).not.toContain('"level":50');
});
