import { describe, expect, inject, it } from 'vitest';
import { bothReady, Client, playMoves, seatTwo, startMatch } from '../support/api-client';

const url = inject('url');
const site = new Client(url);

async function lobbyIds(status: string) {
  const ids = [];
  for (let query = ''; ;) {
    const { rooms, next } = await site.ok('GET', `/rooms?status=${status}${query}`);
    ids.push(...rooms.map(({ id }: any) => id));
    if (next === null) return ids;
    query = `&cursor=${next}`;
  }
}

describe('a room', () => {
  it('is made with every default filled in, and its maker seated', async () => {
    const owner = await site.guest();
    const { status, body } = await owner.send('POST', '/rooms', {
      game: 'reversi',
      clock: { initialSeconds: 60 },
    });
    expect(status).toBe(201);
    expect(body.room).toEqual({
      id: expect.stringMatching(/^\w{16}$/),
      rev: 1,
      settingsRev: 1,
      game: 'reversi',
      options: { size: 8 },
      clock: { initialSeconds: 60, incrementSeconds: 0, onTimeout: 'pass' },
      first: 'random',
      rated: true,
      visibility: 'public',
      status: 'open',
      ownerId: owner.id,
      players: [{ ...owner.user, ready: false, elo: 1500 }],
      matchId: null,
    });
    expect(await site.room(body.room.id)).toEqual(body.room);
  });

  it('gives one user one seat, and a third none', async () => {
    const { players, roomId } = await seatTwo(url);
    const before = await site.room(roomId);
    const third = await site.guest();
    for (const player of players)
      expect((await player.ok('POST', `/rooms/${roomId}/join`)).room).toEqual(before);
    expect(await third.send('POST', `/rooms/${roomId}/join`)).toMatchObject({
      status: 409,
      body: { code: 'room-full' },
    });
    expect((await third.ok('POST', `/rooms/${roomId}/join`, { as: 'spectator' })).room).toEqual(before);
  });

  it('starts nothing for a player who has taken back their readiness', async () => {
    const { players, roomId } = await seatTwo(url);
    await players[0].ok('POST', `/rooms/${roomId}/ready`);
    await players[0].ok('POST', `/rooms/${roomId}/ready`, { ready: false });
    const { room } = await players[1].ok('POST', `/rooms/${roomId}/ready`);
    expect(room).toMatchObject({ matchId: null, players: [{ ready: false }, { ready: true }] });
  });

  it('seats the last loser first in a rematch', async () => {
    const table = await startMatch(url, { first: 'last-loser' });
    const seated = (await site.match(table.matchId)).players.map(({ id }: any) =>
      table.players.find((p) => p.id === id),
    );
    await playMoves({ ...table, players: seated }, 'e6f4');
    await seated[1].ok('POST', `/matches/${table.matchId}/surrender`);

    const rematchId = await bothReady(table.players, table.roomId);
    expect(await seated[1].match(rematchId)).toMatchObject({ you: 0, seq: 0, status: 'playing' });
  });

  it('passes to whoever stays, and closes after the last, while its match remains', async () => {
    const table = await startMatch(url);
    const { players, roomId, matchId } = table;
    await playMoves(table, 'e6f4');

    expect((await players[0].send('POST', `/rooms/${roomId}/leave`)).status).toBe(204);
    expect(await site.room(roomId)).toMatchObject({
      status: 'open',
      ownerId: players[1].id,
      players: [{ elo: 1520 }],
    });
    await players[1].ok('POST', `/rooms/${roomId}/leave`);
    expect((await site.send('GET', `/rooms/${roomId}`)).body.code).toBe('room-not-found');
    expect((await site.match(matchId)).result).toEqual({ winner: 1, reason: 'surrender' });
  });
});

describe('the lobby', () => {
  it('lists every open room once over its pages, and live games apart', async () => {
    const owner = await site.guest();
    const made = await Promise.all(
      Array.from({ length: 35 }, () => owner.ok('POST', '/rooms', { game: 'reversi' })),
    );
    const { roomId } = await startMatch(url);

    const open = await lobbyIds('open');
    expect(open).toEqual(expect.arrayContaining(made.map(({ room }) => room.id)));
    expect(new Set(open).size).toBe(open.length);
    expect(open).not.toContain(roomId);
    expect(await lobbyIds('playing')).toContain(roomId);
  });

  it('shows an unlisted room to its players alone', async () => {
    const { players, roomId, matchId } = await startMatch(url, { visibility: 'unlisted' });
    const shown = [await lobbyIds('playing'), await site.ok('GET', '/lobby'), await site.match(matchId)];
    expect(JSON.stringify(shown)).not.toContain(roomId);
    expect((await players[1].ok('GET', '/me/rooms')).rooms).toMatchObject([{ id: roomId }]);
  });
});
