import { describe, expect, it } from 'vitest';
import { FLEET, HITS, MISSES } from '../../../../e2e/support/classic';
import { linkIn } from '../../../../e2e/support/smtp';
import { TestSite } from '../../../../e2e/support/test-site';
import { DAY_MS } from '../../../match/durations';
import type { Runtime } from '../../node/wiring/runtime';
import { followLink } from '../../platform/mail/addresses';
import { battleshipApi } from './battleship/api';
import type { ClassicApi } from './common/adapter';
import { rpsApi } from './rps/api';
import { soloApi } from './solo/api';
import { tendGames } from './tend-games';

const site = new TestSite();
let users = 0;

async function call(runtime: Runtime, api: ClassicApi, request: string, fields: any = {}, token = '') {
  const found = api.operations.find(({ method, path }) => `${method} ${path}`.trim() === request)!;
  const headers = new Headers({
    'x-forwarded-proto': 'http',
    'x-forwarded-host': 'elsewhere.example',
    authorization: `Bearer ${token}`,
  });
  return (await found.run({ needs: runtime, headers, params: fields, input: found.input.parse(fields) })) as {
    status: number;
    body: any;
  };
}

async function user(node: Runtime, address?: string) {
  const name = `user${users++}`;
  const email = address ?? `${name}@example.org`;
  const { token } = (await call(node, battleshipApi, 'POST user', { user_name: name, email }, '')).body;
  const confirm = async () =>
    followLink(
      site.db,
      'confirm',
      linkIn((await site.inbox(node, email))[0]!, 'confirm')
        .split('/')
        .at(-1)!,
    );
  if (!address) await confirm();
  return {
    name,
    email,
    token,
    confirm,
    count: async (subject: RegExp) =>
      (await site.inbox(node, email)).filter((mail) => subject.test(mail.subject)).length,
  };
}

async function battle(node: Runtime, players: { name: string }[], token = '') {
  const { urlsafe_game_key } = (
    await call(
      node,
      battleshipApi,
      'POST game',
      { player_1: players[0]!.name, player_2: players[1]!.name },
      token,
    )
  ).body;
  const send = (route: string, seat: number, fields: object) =>
    call(node, battleshipApi, `POST game/:urlsafe_game_key/${route}`, {
      urlsafe_game_key,
      user_name: players[seat]!.name,
      ...fields,
    });
  for (const seat of [0, 1]) for (const ship of FLEET) await send('position', seat, ship);
  return {
    move: (seat: number, point: object) => send('move', seat, point),
    async rounds(count: number, from = 0) {
      for (let turn = from; turn < count; turn++)
        for (const seat of [0, 1]) await send('move', seat, (seat ? MISSES : HITS)[turn]!);
    },
    status: async () =>
      (await call(node, battleshipApi, 'GET game/:urlsafe_game_key', { urlsafe_game_key })).status,
  };
}

async function after(ms: number, ...nodes: Runtime[]) {
  site.time += ms;
  await Promise.all(nodes.map(tendGames));
}

it('reminds whoever is on turn once for every 24 hours of waiting, with two nodes at work', async () => {
  const [a, b] = [await site.node(), await site.node()];
  const players = [await user(a), await user(a)];
  const game = await battle(a, players);
  const reminders = async () => [await players[0]!.count(/^Reminder/), await players[1]!.count(/^Reminder/)];

  await after(DAY_MS / 2, a, b);
  await game.move(0, HITS[0]!);
  await after(DAY_MS - 1, a, b);
  expect(await reminders()).toEqual([0, 0]);
  await after(1, a, b);
  await after(DAY_MS - 1, a, b);
  expect(await reminders()).toEqual([0, 1]);
  await after(1, a, b);
  expect(await reminders()).toEqual([0, 2]);
  expect((await site.inbox(a, players[1]!.email)).at(-1)!.text).toMatch(
    /https:\/\/parlor\.example\.org\/rooms\//,
  );
});

describe('mail that a stranger causes', () => {
  it('stops at 20 in 24 hours, with room for endings, while a player’s own games go on', async () => {
    const node = await site.node({ limits: true });
    const players = [await user(node), await user(node)];
    const [first, second] = [
      await battle(node, players, players[0]!.token),
      await battle(node, players, players[0]!.token),
    ];
    await Promise.all([first.rounds(12), second.rounds(12)]);
    expect([await players[0]!.count(/^Your turn/), await players[1]!.count(/^Your turn/)]).toEqual([24, 18]);
    await Promise.all([first, second].map((game) => game.rounds(HITS.length, 12)));
    expect([await players[1]!.count(/^Game over/), await players[1]!.count(/Battleship/)]).toEqual([2, 20]);

    site.time += DAY_MS;
    await (await battle(node, players)).rounds(1);
    expect(await players[1]!.count(/^Your turn/)).toBe(19);
  });

  it('does not follow from giving an address that someone else has confirmed', async () => {
    const node = await site.node();
    const [owner, opponent] = [await user(node), await user(node)];
    const latecomer = await user(node, owner.email);
    await (await battle(node, [latecomer, opponent], latecomer.token)).rounds(1);
    expect(await site.inbox(node, owner.email)).toHaveLength(1);

    await latecomer.confirm();
    await (await battle(node, [latecomer, opponent], latecomer.token)).rounds(1);
    expect(await site.inbox(node, owner.email)).toHaveLength(2);
  });
});

describe('idle games', () => {
  it('of rock-paper-scissors go after 7 days, with their players, at whatever stage', async () => {
    const node = await site.node();
    const count = () =>
      Promise.all([site.db.user.count(), site.db.room.count(), site.db.match.count(), site.db.step.count()]);
    const before = await count();
    const ids = [];
    for (let stage = 0; stage < 4; stage++) {
      const id = (await call(node, rpsApi, 'POST', { name: 'One' })).body.gameId;
      if (stage > 0) await call(node, rpsApi, 'PATCH :id/join', { id, name: 'Two' });
      for (const name of ['One', 'Two'].slice(0, Math.max(0, stage - 1)))
        await call(node, rpsApi, 'PATCH :id/move', { id, player: { name }, move: 'ROCK' });
      ids.push(id);
    }
    const statuses = () =>
      Promise.all(ids.map(async (id) => (await call(node, rpsApi, 'GET :id', { id })).status));

    await after(7 * DAY_MS - 1, node);
    expect(await statuses()).toEqual([200, 200, 200, 200]);
    await after(1, node);
    expect(await statuses()).toEqual([404, 404, 404, 404]);
    expect(await count()).toEqual(before);
  });

  it('of Battleship go after 30 days, unless finished', async () => {
    const node = await site.node();
    const players = [await user(node), await user(node)];
    const [idle, finished] = [await battle(node, players), await battle(node, players)];
    await finished.rounds(HITS.length);
    await after(30 * DAY_MS - 1, node);
    expect([await idle.status(), await finished.status()]).toEqual([200, 200]);
    await after(1, node);
    expect([await idle.status(), await finished.status()]).toEqual([404, 200]);
  });

  it('of solo Battleship go 10 minutes after their last use', async () => {
    const node = await site.node();
    const attack = async () =>
      (
        await call(
          node,
          soloApi,
          'POST attackOpponent',
          { row: 1, column: 1, playerId: 1, opponentId: 2 },
          'me',
        )
      ).status;
    await call(node, soloApi, 'GET', {}, 'me');
    await call(node, soloApi, 'GET', {}, 'someone else');
    for (const [ms, status] of [
      [599_999, 200],
      [599_999, 200],
      [600_000, 404],
    ]) {
      site.time += ms!;
      expect(await attack()).toBe(status);
    }
    await node.solo.clearExpired();
    expect(await site.db.soloBoard.count()).toBe(0);
  });
});
