import { describe, expect, inject, it } from 'vitest';
import { seededRandom } from '../../scripts/seeded-random';
import { SEA_CELLS } from '../../lib/games/battleship/fleet';
import { cellName } from '../../lib/games/cell';
import { opponents } from '../../lib/games/opponents';
import { GAME_NAMES } from '../../lib/games/registry';
import { MAX_EVENT_BYTES, MAX_NAME_LENGTH } from '../../lib/protocol/limits';
import { bothReady, Client, seatTwo, startMatch } from '../support/api-client';
import { cellsOfFleet, fire, FLEET, placeShips, throwHand } from '../support/fleets';
import { connect } from '../support/pusher-client';

const url = inject('url');
const site = new Client(url);

describe('simultaneous actions', () => {
  it('both throws are taken, 200 times, and a late retry lands in no later round', async () => {
    const { players, matchId } = await startMatch(url, { game: 'rps', options: { rounds: 201 } });
    for (let n = 0; n < 200; n++) {
      await Promise.all([
        players[0].act(matchId, throwHand('Paper'), n),
        players[1].act(matchId, throwHand('rock'), n),
      ]);
    }
    const retried = await players[0].act(matchId, throwHand('paper'), 199);
    expect(retried).toMatchObject({
      seq: 400,
      view: { score: [200, 0], thrown: [false, false], recent: { length: 20 } },
    });
  });

  it('both fleets are taken, 200 times', async () => {
    const tables = await Promise.all(
      Array.from({ length: 10 }, () => seatTwo(url, { game: 'battleship', rated: false })),
    );
    const placeAndEnd = async ({ players, roomId }: (typeof tables)[0]) => {
      const matchId = await bothReady(players, roomId);
      await Promise.all(players.map((player) => player.act(matchId, placeShips(FLEET), 0)));
      return (await players[0].ok('POST', `/matches/${matchId}/surrender`)).match;
    };
    for (let round = 0; round < 20; round++) {
      for (const match of await Promise.all(tables.map(placeAndEnd)))
        expect(match.view.fleets).toEqual([FLEET, FLEET]);
    }
  });
});

it('refuses a bad fleet whole, naming the ship, and a repeated shot without costing the turn', async () => {
  const { players, matchId } = await startMatch(url, { game: 'battleship' });
  const refusal = async (action: object) =>
    (await players[0].send('POST', `/matches/${matchId}/actions`, { action })).body;
  expect(await refusal(placeShips([FLEET[0]!, { ship: 'cruiser', cell: 'b1', vertical: true }]))).toEqual({
    status: 409,
    code: 'illegal-action',
    rule: 'overlap',
    detail: 'The cruiser overlaps another ship.',
  });

  for (const action of [placeShips(FLEET), fire('j1')])
    for (const player of players) await player.act(matchId, action);
  expect((await refusal(fire('j1'))).rule).toBe('already-shot');
  expect(await site.match(matchId)).toMatchObject({ seq: 4, toAct: [0] });
});

it('delivers the largest push there can be: 199 named shots between two of the longest names', async () => {
  const players = await Promise.all([
    site.guest('龍'.repeat(MAX_NAME_LENGTH)),
    site.guest('虎'.repeat(MAX_NAME_LENGTH)),
  ]);
  const clock = { initialSeconds: 86_400, incrementSeconds: 600 };
  const { roomId } = await seatTwo(url, { game: 'battleship', options: { nameOnHit: true }, clock }, players);
  const socket = await connect(players[0]);
  const [room, own] = [await socket.listen(`room-${roomId}`), await socket.listenToOwn()];
  const matchId = await bothReady(players, roomId);

  const ships = cellsOfFleet(FLEET);
  const water = SEA_CELLS.map((index) => cellName(index, 10)).filter((cell) => !ships.includes(cell));
  const actions = [placeShips(FLEET), ...[...water, ...ships].map(fire)].flatMap((action) => [
    action,
    action,
  ]);
  for (const [index, action] of actions.slice(0, -1).entries())
    await players[index % 2]!.act(matchId, action);

  const step = await room.waitFor('step', ({ status }) => status === 'over');
  const push = await own.waitFor('match', ({ match }) => match.status === 'over');
  expect(step.view.shots.flat()).toHaveLength(199);
  for (const data of [step, push])
    expect(Buffer.byteLength(JSON.stringify(data))).toBeLessThan(MAX_EVENT_BYTES - 1024);
});

describe('the built-in opponent', () => {
  it.each(GAME_NAMES)('plays %s to the end, unrated, and is ready for a rematch', async (game) => {
    const player = await site.guest();
    const { room } = await player.ok('POST', '/rooms', { game, ai: 3, first: 'visitor', rated: true });
    expect(room).toMatchObject({
      rated: false,
      players: [{ ready: false }, { name: 'Computer', ready: true }],
    });
    const matchId = await bothReady([player], room.id);

    const means = { random: seededRandom(1), hasTime: () => true };
    let match = await player.match(matchId);
    while (match.status === 'playing') {
      match = match.toAct.includes(1)
        ? await player.act(
            matchId,
            opponents[game].act({ level: 1, seat: 1, options: room.options, view: match.view }, means),
            match.n,
          )
        : (await player.ok('GET', `/matches/${matchId}?after=${match.seq}`)).match;
    }
    expect(match).toMatchObject({ status: 'over', you: 1, ratings: null });
    expect(await bothReady([player], room.id)).not.toBe(matchId);
  });

  it('keeps its seat from others, and its room closes when its player leaves', async () => {
    const [player, other] = await Promise.all([site.guest(), site.guest()]);
    const { room } = await player.ok('POST', '/rooms', { game: 'rps', ai: 1 });
    expect((await other.send('POST', `/rooms/${room.id}/join`)).body.code).toBe('room-full');
    await bothReady([player], room.id);
    await player.ok('POST', `/rooms/${room.id}/leave`);
    expect((await site.send('GET', `/rooms/${room.id}`)).status).toBe(404);
  });
});
