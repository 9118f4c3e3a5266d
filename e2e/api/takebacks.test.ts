import { expect, inject, it } from 'vitest';
import { playMoves, startMatch } from '../support/api-client';
import { connect } from '../support/pusher-client';
import { follow } from '../support/stream';

const url = inject('url');

it('is asked for and answered by REST and the socket, and told by pushes and the stream', async () => {
  const table = await startMatch(url, { rated: false });
  const { site, players, matchId, roomId } = table;
  const path = `/matches/${matchId}/takeback`;
  await playMoves(table, 'e6f4e3');
  const room = await (await connect(site)).listen(`room-${roomId}`);
  const socket = await (await connect(players[1])).listenToOwn();
  const stream = await follow(players[1]);
  const eventsAt = async (seq: number) => (await room.waitFor('step', (step) => step.seq === seq)).events;

  expect((await players[0].ok('POST', path)).match).toMatchObject({ seq: 4, takeback: 0 });
  expect(await eventsAt(4)).toEqual([{ type: 'takeback-asked', seat: 0 }]);
  expect(await stream.told('state turn takeback')).toMatchObject({ roomId, match: { takeback: 0 } });
  socket.command({ command: 'cancel-takeback', matchId });
  expect(await eventsAt(5)).toEqual([{ type: 'takeback-declined', seat: 1 }]);

  socket.command({ command: 'takeback', matchId, seq: 5 });
  await eventsAt(6);
  expect((await players[1].ok('DELETE', path)).match.takeback).toBeNull();
  expect(await eventsAt(7)).toEqual([{ type: 'takeback-withdrawn', seat: 1 }]);

  await players[1].ok('POST', path);
  const { match } = await players[0].ok('POST', path, { seq: 8 });
  expect(match).toMatchObject({ seq: 9, takeback: null, toAct: [1], view: { moves: 'e6' } });
  expect(await eventsAt(9)).toEqual([
    { type: 'taken-back', seat: 1 },
    { type: 'turn-ended', seat: 1 },
    { type: 'turn-began', seat: 1 },
  ]);
  expect(await stream.told('state turn takeback turn')).toMatchObject({ match: { n: 2 } });

  await playMoves(table, 'f6');
  await players[0].ok('POST', `/matches/${matchId}/surrender`);
  const { steps } = await site.ok('GET', `/matches/${matchId}/history`);
  expect(steps[9]).toMatchObject({ type: 'takeback', seat: 1 });
  expect((await site.ok('GET', `/matches/${matchId}/replay`)).frames).toHaveLength(12);
});

it('is refused to a spectator, and in a rated match', async () => {
  const table = await startMatch(url);
  await playMoves(table, 'e6f4');
  const path = `/matches/${table.matchId}/takeback`;
  for (const method of ['POST', 'DELETE']) {
    expect((await table.players[0].send(method, path)).body).toMatchObject({
      status: 409,
      code: 'no-takebacks',
    });
    expect((await (await table.site.guest()).send(method, path)).body.code).toBe('not-a-player');
  }
});
