import { expect, inject, it } from 'vitest';
import { Client, playMoves, startMatch } from '../support/api-client';
import { follow } from '../support/stream';

const url = inject('url');
const site = new Client(url);
const bots = async () =>
  [await site.register({ bot: true }), await site.register({ bot: true })] as [Client, Client];
const rock = { type: 'throw', hand: 'rock' };

it('tells of a challenge after idling, of each turn once with the seat’s own view, and of the end', async () => {
  const [bot, rival] = await bots();
  const stream = await follow(bot);
  await expect.poll(() => stream.events.filter(({ type }) => type === 'heartbeat').length).toBe(2);

  await rival.ok('POST', '/challenges', { name: bot.user!.name, game: 'rps', options: { rounds: 2 } });
  const { challenge } = await stream.told('state challenge');
  const { room } = await bot.ok('POST', `/challenges/${challenge.id}/accept`);
  const opening = 'state challenge started turn challenge-closed';
  await stream.told(opening);

  await rival.act(room.matchId, { type: 'throw', hand: 'scissors' });
  expect(JSON.stringify(stream.events)).not.toContain('scissors');
  await bot.act(room.matchId, rock);
  expect(await stream.told(`${opening} turn`)).toMatchObject({
    roomId: room.id,
    match: { n: 1, view: { played: 1 } },
  });
  await bot.act(room.matchId, rock);
  await rival.act(room.matchId, rock);
  const { match } = await stream.told(`${opening} turn ended`);
  expect(match.ratings[match.you]).toEqual({ before: 1500, after: 1520 });
});

it('opens with all that was missed, and repeats no start', async () => {
  const pair = await bots();
  const [waiting, finished] = [await startMatch(url, {}, pair), await startMatch(url, {}, pair)];
  await playMoves(waiting, 'e6f4');
  await playMoves(finished, 'e6f4e3f6g5d6e7f5c5');
  await pair[1].ok('POST', '/challenges', { name: pair[0].user!.name, game: 'reversi' });

  const stream = await follow(pair[0]);
  await stream.told('state turn challenge');
  expect(stream.events.slice(0, 2)).toMatchObject([
    { user: pair[0].user, playing: [{ roomId: waiting.roomId }], finished: [{ id: finished.matchId }] },
    { match: { id: waiting.matchId, n: 1 } },
  ]);
});

it('ends the oldest of nine streams, and all of them with their token', async () => {
  const [bot] = await bots();
  const streams = [];
  for (let count = 0; count < 9; count++) streams.push(await follow(bot));
  await streams[0]!.ended;
  await startMatch(url, {}, [bot, await site.guest()]);
  await streams[1]!.told('state started turn');
  await bot.ok('DELETE', '/sessions/current');
  await Promise.all(streams.map(({ ended }) => ended));
});
