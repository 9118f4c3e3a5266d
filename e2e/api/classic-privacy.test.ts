import { describe, expect, inject, it } from 'vitest';
import { bearer, Client } from '../support/api-client';
import { battleshipClient, classicGame, classicUser, FLEET } from '../support/classic';

const url = inject('url');
const api = battleshipClient(url);

describe('what the original leaked', () => {
  it('the history shows only sunk ships, and a caller’s own', async () => {
    const game = await (await classicGame(api)).placeAll();
    await game.fight(0, 6);
    const shown = async (token?: string) => {
      const { ships } = await battleshipClient(url, token).ok('GET', `/game_history/${game.key}`);
      return ships
        .map(({ player, ship }: any) => `${game.users.findIndex(({ name }) => name === player)} ${ship}`)
        .sort();
    };
    for (const token of [undefined, (await classicUser(api)).token])
      expect(await shown(token)).toEqual(['1 Aircraft Carrier']);
    expect(await shown(game.users[0]!.token)).toEqual([
      ...FLEET.map(({ ship }) => `0 ${ship}`).sort(),
      '1 Aircraft Carrier',
    ]);
  });

  it('a user’s list gives an unfinished game’s key to that user alone', async () => {
    const game = await classicGame(api);
    const later = await (await classicGame(api, game.users)).placeAll();
    const list = async (token?: string, query = '') =>
      (await battleshipClient(url, token).ok('GET', `/get_user_games/${game.users[0]!.name}${query}`)).games;
    for (const token of [undefined, game.users[1]!.token]) {
      expect(await list(token)).toMatchObject([{ status: 'setting up' }, { status: 'p1 move' }]);
      expect(JSON.stringify(await list(token))).not.toMatch(new RegExp(`urlsafe|${game.key}`));
    }
    expect(await list(game.users[0]!.token, '?offset=1')).toMatchObject([{ urlsafe_key: later.key }]);
  });
});

it('shares no name, token or rating with the site', async () => {
  const site = new Client(url);
  const [guest, user] = await Promise.all([site.guest(), classicUser(api, undefined, 'only classic')]);
  expect((await api.send('POST', '/game', { player_1: user.name, player_2: guest.user!.name })).status).toBe(
    404,
  );
  expect((await new Client(url, bearer(user.token)).send('GET', '/me')).status).toBe(401);
  expect((await site.send('GET', '/players/only%20classic/ratings/battleship')).status).toBe(404);
  expect((await site.guest(user.name)).user!.name).toBe(user.name);

  const namesake = await classicUser(api, undefined, guest.user!.name);
  await (await (await classicGame(api, [namesake, user])).placeAll()).fight();
  expect(await guest.ratings('battleship')).toMatchObject({ games: 0 });
  expect((await guest.ok('GET', '/me/rooms')).rooms).toEqual([]);
});
