import { expect, inject, it } from 'vitest';
import { Client, type Answer } from '../support/api-client';
import { battleshipClient, classicGame, expectError } from '../support/classic';

const url = inject('url');
const api = battleshipClient(url);

it('lets the body win over the query', async () => {
  expect((await api.ok('POST', '/user?user_name=query', { user_name: 'body 100%' })).message).toBe(
    'User body 100% created!',
  );
  expect((await api.ok('GET', '/get_user_games/body%20100%25')).user).toBe('body 100%');
});

it('has one winner among parallel sign-ups, placings and shots', async () => {
  const race = async (send: (i: number) => Promise<Answer>) => {
    const answers = await Promise.all(Array.from({ length: 8 }, (_, i) => send(i)));
    return answers.map(({ status }) => status).sort();
  };
  const [placing, firing] = await Promise.all([
    classicGame(api),
    classicGame(api).then((game) => game.placeAll()),
  ]);
  expect(await race(() => api.send('POST', '/user', { user_name: 'racer' }))).toEqual([
    200,
    ...Array(7).fill(409),
  ]);
  expect(await race((y) => placing.position(0, { ship: 'Cruiser', x: 0, y }))).toEqual([
    200,
    ...Array(7).fill(400),
  ]);
  expect(await race((y) => firing.move(0, { x: 0, y }))).toEqual([200, ...Array(7).fill(400)]);
});

it('takes an unset field in the body as left out', async () => {
  const game = await classicGame(api);
  const ship = { ship: 'Cruiser', x: 0, y: 0, urlsafe_game_key: null, vertical_orientation: '' };
  expect((await game.position(0, ship)).status).toBe(200);
  expect((await api.ok('POST', '/user', '&user_name=ampersand')).message).toContain('ampersand');
});

it('names the cause of a body that it cannot read', async () => {
  expectError(
    await api.send('POST', '/user', '--x\r\nContent-Disposition: form-data'),
    400,
    expect.stringMatching(/multipart/),
  );
  const latin = await fetch(`${url}/api/games`, {
    method: 'POST',
    body: Buffer.from('{"name": "José"}', 'latin1'),
  });
  expect([latin.status, (await latin.json()).errorMessage]).toEqual([400, expect.stringMatching(/UTF-8/)]);
});

it('answers 404 for a key or a name that could not exist', async () => {
  expectError(await api.send('GET', '/game/%20'), 404, 'Game not found!');
  expect((await api.send('GET', `/get_user_games/${'x'.repeat(101)}%00`)).status).toBe(404);
});

it.each(['/Battleship', '/_ah/api/Battleship/V1/game_user_rankings'])(
  'finds %s in any letter case',
  async (path) => {
    expect(
      (await new Client(url, { authorization: 'Bearer shouting' }, undefined, '').send('GET', path)).status,
    ).toBe(200);
  },
);

it('deletes a game once, and its match with it', async () => {
  const site = new Client(url);
  const game = await (await classicGame(api)).placeAll();
  const { matchId } = await site.room(game.form.watchUrl.split('/').at(-1));
  const answers = await Promise.all([1, 2, 3, 4].map(() => api.send('DELETE', game.path)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404, 404, 404]);
  expect((await site.send('GET', `/matches/${matchId}`)).status).toBe(404);
});
