/** Every operation of the OpenAPI document, which is made from the route modules and the classic APIs' tables. */
import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { analyse } from '../../lib/games/reversi/ai/analyse';
import { HEADINGS } from '../../lib/server/features/puzzles/list';
import { shareRuntime } from '../../lib/server/node/wiring/shared-runtime';
import { PASSWORD, uniqueName } from '../support/api-client';
import { asForm, callRoute, type Sent } from '../support/in-process';
import { damaged, fitting, runs, spoiled } from '../support/malformed';
import { TestSite } from '../support/test-site';

const site = new TestSite();
const CLASSIC = '/_ah/api/battleship/v1';
const RECORDS = [
  '1. f5 d6 2. c3 d3',
  '[Event "x"]\n[Black "a"]\n[Result "*"]\n\n1. F5 {good} D6 (1... F6) *',
  '(;GM[Othello]PB[a]TY[8]BO[8 ---------------------------O*------*O--------------------------- *]B[f5//1]W[d6];)',
  '(;GM[2]SZ[8]PB[a]AB[ed][de]AW[dd][ee];B[fe](;W[df])(;W[ff]))',
  `${'-'.repeat(27)}OX------XO${'-'.repeat(27)} X`,
];

async function ok(method: string, path: string, sent?: Sent) {
  const { status, text } = await callRoute(method, path, sent);
  expect(status, text).toBeLessThan(300);
  return JSON.parse(text || '{}');
}

/** Something of every kind for requests to name, and a member with a part in all of it. */
async function furnish() {
  const [me, other] = [
    await ok('POST', '/api/v1/accounts', { body: { name: uniqueName(), password: PASSWORD } }),
    await ok('POST', '/api/v1/guests'),
  ];
  await node.moderators.promote(me.user.id);
  const post = (path: string, body: object, token = me.token) => ok('POST', path, { body, token });
  const { roomId, matchId } = await site.match(node, { rated: false }, [me.user.id, other.user.id]);
  const { room } = await post('/api/v1/rooms', { game: 'rps' });
  const { challenge } = await post('/api/v1/challenges', { name: me.user.name, game: 'rps' }, other.token);
  const { tournament } = await post('/api/v1/tournaments', { name: 'Cup', format: 'arena', game: 'rps' });
  await post('/api/v1/solo/battleship', {});
  const bot = await post('/api/v1/me/bots', { name: uniqueName() });
  const { gameId } = await post('/api/games', { name: 'word' });
  await ok('PATCH', '/api/games/{id}/join', { params: { id: gameId }, body: { name: 'other' } });
  const users = [uniqueName(), uniqueName()];
  for (const user_name of users) await post(`${CLASSIC}/user`, { user_name });
  const game = await post(`${CLASSIC}/game`, { player_1: users[0], player_2: users[1] });
  await ok('GET', '/battleship', { token: me.token });

  const values: Record<string, unknown[]> = {
    ...{
      'rooms id': [roomId, room.id],
      'matches id': [matchId],
      'export id': [matchId],
      'games id': [gameId],
      'puzzles id': [HEADINGS[0]!.id],
    },
    ...{ 'challenges id': [challenge.id], 'tournaments id': [tournament.id], 'blocks id': [other.user.id] },
    resultId: ['1'],
    ...{ 'ratings game': ['reversi'], 'leaderboards game': ['reversi'], 'players name': [me.user.name] },
    ...{ opponent: [other.user.name], 'bots id': [bot.user.id] },
    ...{
      name: [other.user.name, 'word'],
      userId: [other.user.id],
      password: [PASSWORD],
      newPassword: [PASSWORD],
    },
    ...{ email: ['a@example.org'], cell: ['d3'], n: [0], moves: ['f5d6'], board: [RECORDS[4]!.slice(0, 64)] },
    ...{ toMove: ['X'], socket_id: ['1.1'], channel_name: [`private-user-${me.user.id}`], after: ['0'] },
    ...{
      urlsafe_game_key: [game.urlsafe_game_key],
      user_name: users,
      player_1: [users[0]],
      player_2: [users[1]],
    },
    ...{ ship: ['Destroyer', 'destroyer'], move: ['ROCK'], playerId: [1], opponentId: [2] },
  };
  const isIntact = async () =>
    (await node.sessions.identify(me.token)) &&
    (await site.read(node, { roomId, matchId, players: [] })).status === 'playing';
  return { token: me.token as string, values, isIntact };
}

let node: Awaited<ReturnType<typeof site.node>>;
let world: Awaited<ReturnType<typeof furnish>>;
let fingerprint: () => Promise<unknown>;

beforeAll(async () => {
  node = await site.node({
    ponder: () => new Promise(() => undefined),
    examine: async (job) => analyse(job.board, job.seat, { hasTime: () => false }),
  });
  shareRuntime(node);
  world = await furnish();
  const tables = await site.db.$queryRaw<{ name: string }[]>`
    SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public'`;
  const rows = tables.map(({ name }) => `SELECT t::text AS line FROM "${name}" t`).join(' UNION ALL ');
  fingerprint = () => site.db.$queryRawUnsafe(`SELECT sum(hashtext(line))::text FROM (${rows}) lines`);
});

/** Sends each request. None may be a server error, and one that is refused must leave every row as it was. */
async function survive(method: string, path: string, requests: fc.Arbitrary<Sent>, usualRuns: number) {
  let before = await fingerprint();
  const property = fc.asyncProperty(requests, async (sent) => {
    const { status, text } = await callRoute(method, path, { ...sent, token: world.token });
    const after = await fingerprint();
    expect(status, `${method} ${path}: ${text}`).toBeLessThan(500);
    if (status >= 400) expect(after, `${method} ${path} changed a row: ${text}`).toEqual(before);
    before = after;
  });
  await fc.assert(property, runs(usualRuns, method + path));
}

function requestsTo(path: string, { parameters = [], requestBody }: any): fc.Arbitrary<Sent> | null {
  const parent = (name: string) => path.split(`/{${name}}`)[0]!.split('/').at(-1);
  const known = (name: string) => world.values[`${parent(name)} ${name}`] ?? world.values[name];
  const part = (place: string) => {
    const fields = parameters.filter((each: any) => each.in === place);
    const properties = Object.fromEntries(fields.map(({ name, schema }: any) => [name, schema]));
    return fields.length === 0
      ? undefined
      : { properties, required: place === 'path' ? Object.keys(properties) : [] };
  };
  const [type, content] = Object.entries<any>(requestBody?.content ?? {})[0] ?? [];
  const parts = Object.entries({ params: part('path'), query: part('query'), body: content?.schema });
  const properties = Object.fromEntries(parts.filter(([, schema]) => schema));
  if (Object.keys(properties).length === 0) return null;
  const requests = spoiled(fitting({ properties, required: Object.keys(properties) }, known));
  return type?.endsWith('urlencoded')
    ? requests.map((sent) => ({ ...sent, body: asForm(sent.body) }))
    : requests;
}

it('no operation fails on malformed input, or changes anything as it refuses', async () => {
  const { paths } = await ok('GET', '/api/v1/openapi.json');
  let tried = 0;
  for (const [path, operations] of Object.entries<object>(paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      if (!(await world.isIntact())) world = await furnish();
      const requests = requestsTo(path, operation);
      if (!requests) continue;
      await survive(method.toUpperCase(), path, requests, 12);
      tried++;
    }
  }
  expect(tried).toBeGreaterThan(70);
}, 600_000);

it('nor does the importer on a damaged record', async () => {
  for (const body of RECORDS) await ok('POST', '/api/v1/reversi/import', { body });
  await survive(
    'POST',
    '/api/v1/reversi/import',
    damaged(RECORDS).map((body) => ({ body })),
    100,
  );
}, 600_000);
