import { expect, inject, it } from 'vitest';
import { bearer, Client, PASSWORD, playMoves, startMatch, uniqueName } from '../support/api-client';

const url = inject('url');
const site = new Client(url);
const code = async (answer: ReturnType<Client['send']>) => (await answer).body?.code;
const asBot = ({ user, token }: any) => new Client(url, bearer(token), user);
const botOf = async (owner: Client) => asBot(await owner.ok('POST', '/me/bots', { name: uniqueName() }));
const pathOf = ({ user }: Client) => `/players/${encodeURIComponent(user!.name)}`;

it('makes a bot that names its owner, and is rated only against other people’s', async () => {
  const [owner, other] = [await site.register(), await site.register()];
  const [bot, sibling, rival] = [await botOf(owner), await botOf(owner), await botOf(other)];
  expect((await site.ok('GET', pathOf(bot))).player).toMatchObject({ kind: 'bot', owner: owner.user });
  expect((await owner.ok('GET', '/me/export')).bots).toMatchObject([bot.user, sibling.user]);
  const reasons = [];
  for (const opponent of [owner, sibling, rival, other])
    reasons.push((await bot.match((await startMatch(url, {}, [opponent, bot])).matchId)).unrated.join());
  expect(reasons).toEqual(['owner,owner', 'owner,owner', ',', ',']);
});

it('gives bots to members alone, and no more than ten however many are asked for at once', async () => {
  const owner = await site.register();
  const make = (by: Client, name = uniqueName()) => code(by.send('POST', '/me/bots', { name }));
  expect([
    await make(await site.guest()),
    await make(await botOf(owner)),
    await make(owner, owner.user!.name),
  ]).toEqual(['not-registered', 'not-a-member', 'name-taken']);
  const codes = await Promise.all(Array.from({ length: 11 }, () => make(owner)));
  expect(codes.filter(Boolean)).toEqual(['too-many-bots', 'too-many-bots']);
});

it('lets a bot in only by a token from its owner, which ends with the owner’s own', async () => {
  const [owner, other] = [await site.register(), await site.register()];
  const first = await botOf(owner);
  expect((await first.send('PUT', '/me/password', { newPassword: PASSWORD })).status).toBeGreaterThanOrEqual(
    400,
  );
  expect(await code(other.send('POST', `/me/bots/${first.id}/token`))).toBe('bot-not-found');
  expect(await code(other.send('DELETE', `/me/bots/${first.id}`))).toBe('bot-not-found');

  const second = asBot(await owner.ok('POST', `/me/bots/${first.id}/token`));
  expect([await code(first.send('GET', '/me')), await code(second.send('GET', '/me'))]).toEqual([
    'bad-credentials',
    undefined,
  ]);
  await owner.ok('PUT', '/me/password', { password: PASSWORD, newPassword: `${PASSWORD}!` });
  expect(await code(second.send('GET', '/me'))).toBe('bad-credentials');
});

it('deletes a bot by itself or with its owner, and surrenders its games', async () => {
  const [owner, other] = [await site.register(), await site.guest()];
  const [first, second] = [await botOf(owner), await botOf(owner)];
  const table = await startMatch(url, {}, [other, second]);
  await playMoves(table, 'e6f4');
  await owner.ok('DELETE', `/me/bots/${first.id}`);
  expect((await owner.ok('GET', '/me/bots')).bots).toEqual([{ ...second.user, isBanned: false }]);
  await owner.ok('DELETE', '/me', { password: PASSWORD });
  expect(await other.match(table.matchId)).toMatchObject({
    result: { winner: 0 },
    players: [{}, { kind: 'deleted' }],
  });
  expect([await code(second.send('GET', '/me')), await code(site.send('GET', pathOf(first)))]).toEqual([
    'bad-credentials',
    'player-not-found',
  ]);
});

it('narrows a player’s matches to one opponent, and gives the two’s record with its margin', async () => {
  const [ada, bob, cy] = [await site.guest(), await site.guest(), await site.guest()];
  const ids = [];
  for (const [first, second, loser] of [
    [ada, bob, bob],
    [bob, ada, bob],
    [bob, ada, ada],
    [ada, bob, bob],
    [ada, cy, ada],
  ]) {
    const table = await startMatch(url, {}, [first!, second!]);
    await playMoves(table, 'e6f4');
    await loser!.ok('POST', `/matches/${table.matchId}/surrender`);
    ids.unshift(table.matchId);
  }
  const typed = encodeURIComponent(` ${bob.user!.name.toUpperCase()}`);
  const { matches } = await site.ok('GET', `${pathOf(ada)}/matches?opponent=${typed}`);
  expect(matches.map(({ id }: any) => id)).toEqual(ids.slice(1));
  const file = await (
    await fetch(`${url}/api/v1${pathOf(ada)}/games?format=ndjson&opponent=${typed}`)
  ).text();
  expect(file.trim().split('\n')).toHaveLength(4);
  expect(await code(site.send('GET', `${pathOf(ada)}/matches?opponent=nobody+at+all`))).toBe(
    'player-not-found',
  );

  const { players, records } = await site.ok('GET', `${pathOf(ada)}/versus/${typed}`);
  expect([players, records.slice(0, 2)]).toEqual([
    [ada.user, bob.user],
    [
      { game: 'reversi', wins: 3, losses: 1, ties: 0, elo: 191, margin: 710 },
      { game: 'battleship', wins: 0, losses: 0, ties: 0, elo: null, margin: null },
    ],
  ]);
});
