import { describe, expect, inject, it } from 'vitest';
import {
  battleshipClient,
  classicGame,
  classicUser,
  expectError,
  FLEET,
  HITS,
  MISSES,
} from '../support/classic';

const url = inject('url');
const api = battleshipClient(url);
const ALL = 'Destroyer, Cruiser, Submarine, Battleship, Aircraft Carrier';

it('follows the original’s walkthrough to the end', async () => {
  expect((await api.ok('POST', '/user?user_name=player1')).message).toBe('User player1 created!');
  await api.ok('POST', '/user/', new URLSearchParams({ user_name: 'player2', email: '' }));
  const game = await classicGame(
    api,
    ['player1', 'player2'].map((name) => ({ name, token: '' })),
  );
  expect(game.form).toEqual({
    urlsafe_key: game.key,
    urlsafe_game_key: game.key,
    status: 'setting up',
    message: 'Good luck playing Battleship!',
    p1: 'player1',
    p2: 'player2',
    created_date: expect.stringMatching(/^\d{4}-\d\d-\d\dT/),
    winner: null,
    watchUrl: expect.stringContaining(`${url}/rooms/`),
  });

  const placed = [];
  for (const seat of [0, 1]) for (const ship of FLEET) placed.push((await game.position(seat, ship)).body);
  expect(placed[0].message).toBe('Success! player1 needs to add Destroyer, Cruiser, Submarine, Battleship.');
  expect(placed[4]).toMatchObject({
    status: 'setting up',
    message: 'Success! No remaining ships to add, player1.',
  });
  expect(placed.map(({ status }) => status).slice(-2)).toEqual(['setting up', 'p1 move']);

  expect((await game.move(0, { x: '1', y: '1' })).body).toMatchObject({
    hit: true,
    ship: 'Aircraft Carrier',
    sunk: false,
    message: 'Hit on Aircraft Carrier!',
  });
  expect(await api.ok('GET', game.path)).toMatchObject({
    status: 'p2 move',
    message: 'Time to make a move!',
  });
  expect((await game.move(1, { x: 5, y: 5 })).body).toEqual({
    hit: false,
    message: 'Miss at 5 , 5!',
    watchUrl: game.form.watchUrl,
  });
  await game.fight(1, 4);
  expect((await game.move(0, HITS[4]!)).body).toMatchObject({
    sunk: true,
    message: 'Hit! Sunk Aircraft Carrier!',
  });
  await game.move(1, MISSES[4]!);
  expect(await game.fight(5)).toMatchObject({
    hit: true,
    ship: 'Destroyer',
    sunk: true,
    message: 'Hit! Sunk! Game over! You win!',
  });

  const history = await api.ok('GET', `/game_history/${game.key}`);
  expect(history.game).toMatchObject({ status: 'game over', winner: 'player1' });
  expect([history.ships.length, history.moves.length]).toEqual([10, 33]);
  expect(history.moves[0]).toEqual({ player: 'player1', x: 3, y: 8, created_date: expect.any(String) });
  expect(history.ships[0]).toMatchObject({
    player: 'player2',
    ship: 'Destroyer',
    positions: [
      { x: 2, y: 8, hit: true },
      { x: 3, y: 8, hit: true },
    ],
  });
  expect(await api.ok('GET', '/get_user_games/player2')).toEqual({ user: 'player2', games: [history.game] });

  for (const path of ['/game_user_rankings', '/get_user_rankings']) {
    const { rankings } = await api.ok('GET', path);
    expect(rankings).toEqual(
      expect.arrayContaining([
        { user_name: 'player1', wins: 1 },
        { user_name: 'player2', wins: 0 },
      ]),
    );
    expect(rankings).toEqual(rankings.toSorted((a: any, b: any) => b.wins - a.wins));
    expect((await api.ok('GET', `${path}?limit=1&offset=1`)).rankings).toHaveLength(1);
  }
  expectError(await game.position(0, FLEET[0]!), 400, 'Game already over!');
  expectError(await game.move(1, { x: 0, y: 1 }), 400, 'Game already over!');
  expectError(await api.send('DELETE', game.path), 400, "You can't delete a game that is already over");
});

describe('refusals', () => {
  it('of users and games', async () => {
    const { name } = await classicUser(api);
    expectError(
      await api.send('POST', '/user', { user_name: name }),
      409,
      'A User with that name already exists!',
    );
    expectError(
      await api.send('POST', '/game', { player_1: name, player_2: 'nobody' }),
      404,
      'A User with that name does not exist!',
    );
    expectError(
      await api.send('GET', '/get_user_games/nobody'),
      404,
      'A User with that name does not exist!',
    );
    expectError(
      await api.send('POST', '/game', { player_1: name, player_2: name }),
      400,
      expect.stringMatching(/different/),
    );
  });

  it('while ships are placed', async () => {
    const [game, { name: outsider }] = await Promise.all([classicGame(api), classicUser(api)]);
    const ship = { ship: 'destroyer', x: 0, y: 0 };
    const rest = `The remaining ships for that player are ${ALL.replace('Destroyer, ', '')}`;
    expectError(
      await game.position(0, { ...ship, user_name: 'nobody' }),
      404,
      'A User with that name does not exist!',
    );
    expectError(
      await game.position(0, { ...ship, user_name: outsider }),
      400,
      'User is not playing that game.',
    );
    expectError(
      await game.position(0, { ...ship, ship: 'Canoe' }),
      400,
      `Not a valid move. The remaining ships for that player are ${ALL}`,
    );
    await game.position(0, ship);
    expectError(await game.position(0, { ...ship, x: -1 }), 400, `Not a valid move. ${rest}`);
    for (const point of [
      { x: 1, y: 0 },
      { x: 8, y: 5 },
      { x: 10, y: 5 },
      { x: 0, y: -1 },
    ]) {
      expectError(
        await game.position(0, { ship: 'CRUISER', ...point }),
        400,
        `Invalid position or ship! ${rest}`,
      );
    }
    for (const user_name of [game.users[0]!.name, outsider]) {
      expectError(
        await game.move(0, { x: 0, y: 0, user_name }),
        400,
        'Game not ready yet! Place your ships.',
      );
    }
  });

  it('in battle, none of which costs the turn', async () => {
    const [game, { name: outsider }] = await Promise.all([
      classicGame(api).then((made) => made.placeAll()),
      classicUser(api),
    ]);
    await game.fight(0, 1);
    expectError(await game.position(1, FLEET[0]!), 400, 'Game already in progress! p1 move');
    expectError(
      await game.move(0, { x: 0, y: 0, user_name: outsider }),
      400,
      'The specified user is not playing the specified game.',
    );
    expectError(await game.move(1, { x: 99, y: 0 }), 400, `Error: It is ${game.users[0]!.name}'s turn!`);
    expectError(await game.move(0, { x: 0, y: 10 }), 400, 'Attempted move is off the board.');
    expectError(await game.move(0, HITS[0]!), 400, 'You already made that move');
    expect((await api.ok('GET', game.path)).status).toBe('p1 move');
  });

  it('of a game that is deleted, or never was', async () => {
    const game = await classicGame(api);
    expect(await api.ok('DELETE', game.path)).toEqual({ message: 'Game deleted!' });
    for (const key of [game.key, 'no such key%00']) {
      const fields = { user_name: game.users[0]!.name, ...FLEET[0] };
      for (const request of [
        'GET game/KEY',
        'DELETE game/KEY',
        'GET game_history/KEY',
        'POST game/KEY/position',
        'POST game/KEY/move',
      ]) {
        const [method, path] = request.split(' ');
        expectError(
          await api.send(method!, `/${path!.replace('KEY', key)}`, method === 'POST' ? fields : undefined),
          404,
          'Game not found!',
        );
      }
    }
    expect((await api.ok('GET', `/get_user_games/${game.users[0]!.name}`)).games).toEqual([]);
    expect((await fetch(game.form.watchUrl)).status).toBe(404);
  });

  it.each([
    ['POST', '/user', '{"user_name":', 400, /JSON/],
    ['POST', '/user', '[]', 400, /JSON object/],
    ['POST', '/user', {}, 400, /user_name/],
    ['POST', '/user', { user_name: 'a\r\nBcc: b' }, 400, /control/],
    ['POST', '/user', { user_name: 'x', email: 'a@example.org, b@example.org' }, 400, /email/],
    ['POST', '/game/k/move', { user_name: 'x', x: 1.5, y: '' }, 400, /x: .*y: /],
    [
      'POST',
      '/game/k/position',
      { ...FLEET[0], user_name: 'x', vertical_orientation: 'up' },
      400,
      /vertical_orientation/,
    ],
    ['GET', '/game_user_rankings?limit=-1', undefined, 400, /limit/],
    ['PUT', '/user', {}, 405, /POST/],
    ['GET', '/nothing', undefined, 404, /path/],
  ])('of %s %s with %j, in its own shape', async (method, path, body, status, cause) => {
    expectError(await api.send(method, path, body), status, expect.stringMatching(cause));
  });
});
