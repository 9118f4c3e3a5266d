/**
 * A site that was open, and has been closed with people and games in it. The operations come from the OpenAPI document,
 * the pages from `app` and the channels from their module, so later ones join by themselves.
 */
import { once } from 'node:events';
import fs from 'node:fs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import * as channels from '../../lib/protocol/channels';
import { launch, type Launched } from '../../scripts/launch';
import { createScratch, type Scratch } from '../../scripts/scratch';
import { Client, playMoves } from '../support/api-client';
import { parlor } from '../support/command';
import { CLASSIC, furnish, NAME } from '../support/lived-in-site';
import { invite } from '../support/moderators';

import { connect } from '../support/pusher-client';

let scratch: Scratch;
let server: Launched;
let world: Awaited<ReturnType<typeof furnish>>;

beforeAll(async () => {
  scratch = await createScratch();
  server = await launch(scratch);
  world = await furnish(server.url, scratch.dataDir);
  await server.stop();
  server = await launch(scratch, { ACCESS: 'members', PORT: String(server.port) });
});

afterAll(async () => {
  await server.stop('SIGKILL');
  await scratch.remove();
});

/** All that comes back, less what the request itself has named. */
async function ask(method: string, path: string, headers: object = {}, body?: string) {
  const response = await fetch(server.url + path, {
    method,
    headers: { ...headers },
    body,
    redirect: 'manual',
  });
  const text = [...response.headers].join() + (await response.text());
  const leaks = world.secrets.filter((secret) => text.includes(secret) && !path.includes(secret));
  return { status: response.status, location: response.headers.get('location'), text, leaks };
}

/** A path with each thing that exists in place of its parameters. */
function filled(path: string) {
  const values = [...world.ids, 'Annika', 'Northcote', 'reversi'];
  const fill = (value: string) =>
    path.replace(/{\w+}|\[\[?\.{0,3}\w+\]\]?/g, (name) =>
      name.includes('game]') || name === '{game}' ? 'reversi' : value,
    );
  return [
    ...new Set([...values.map(fill), path.replace(/\/\[\[.*/, '').replace(/{\w+}|\[\.*\w+\]/g, 'none')]),
  ];
}

/** Nobody, and a guest from when the site was open. */
const strangers = () => [{}, world.guest.credentials, world.guestBrowser.credentials];

it('shows a member all that the tests below look for', async () => {
  const { running, gameId, key, ann, browser } = world;
  const paths = [`/rooms/${running.roomId}`, '/players/Annika', '/tournaments', '/api/v1/players/Gustava'];
  const seen = await Promise.all([
    ...paths.map((path) => ask('GET', path, browser.credentials)),
    ...[`/api/games/${gameId}`, `${CLASSIC}/game/${key}`].map((path) => ask('GET', path, ann.credentials)),
  ]);
  expect(seen.map(({ status }) => status)).toEqual(seen.map(() => 200));
  const text = seen.map((each) => each.text).join();
  expect(world.secrets.filter((secret) => !text.includes(secret) && ![gameId, key].includes(secret))).toEqual(
    [],
  );
});

it('tells a stranger nothing by any operation, and has only these open', async () => {
  const { paths } = await new Client(server.url).ok('GET', '/openapi.json');
  const open = new Set<string>();
  for (const [pattern, operations] of Object.entries<object>(paths)) {
    for (const method of Object.keys(operations).map((each) => each.toUpperCase())) {
      const body =
        method === 'GET' ? undefined : JSON.stringify({ name: 'annika', password: 'a wrong guess' });
      const answers = filled(pattern)
        .slice(0, method === 'GET' ? undefined : 3)
        .flatMap((path, index) =>
          (index === 0 ? strangers() : [{}]).map((headers) => ask(method, path, headers, body)),
        );
      for (const { status, text, leaks } of await Promise.all(answers)) {
        expect(leaks, `${method} ${pattern}`).toEqual([]);
        if (status !== 401 || !/is for members|token is not known/.test(text))
          open.add(`${method} ${pattern}`);
      }
    }
  }
  expect([...open].map((each) => each.replace('/api/v1', '')).sort()).toEqual([
    'GET /openapi.json',
    'POST /accounts',
    'POST /password-resets',
    'POST /sessions',
    'PUT /language',
    'PUT /password-resets',
  ]);
});

it('tells a stranger nothing but the name by any page or other route, whole or as data, and has only these open', async () => {
  const patterns = fs
    .readdirSync('app', { recursive: true, encoding: 'utf8' })
    .filter((file) => /(page\.tsx|route(\.next)?\.ts)$/.test(file) && !file.startsWith('api/v1/'))
    .map((file) => decodeURIComponent(`/${file}`).replace(/\/\([^)]*\)|\/[\w.]+$/g, '') || '/');
  const forms = [{}, { rsc: '1' }, { rsc: '1', 'next-router-prefetch': '1' }, world.guestBrowser.credentials];
  const open = new Set<string>();
  for (const pattern of [...patterns, '/cards/site.jpg', '/nowhere']) {
    const answers = filled(pattern).flatMap((path, index) =>
      (index === 0 ? forms : [{}]).map((headers) => ask('GET', path, headers)),
    );
    for (const { status, location, leaks } of await Promise.all(answers)) {
      expect(leaks, pattern).toEqual([]);
      if (status !== 401 && !location?.startsWith('/sign-in')) open.add(pattern);
    }
  }
  expect([...open].sort()).toEqual([
    '/api/auth/[...nextauth]',
    '/api/health',
    '/api/mail/[link]/[token]',
    '/api/ready',
    '/join/[token]',

    '/mail/[topic]',
    '/mail/[topic]/[token]',
    '/manifest.webmanifest',
    '/register',
    '/reset',
    '/reset/[token]',
    '/sign-in',
  ]);

  const { location } = await ask('GET', `/rooms/${world.running.roomId}`);
  const preview = await ask('GET', location!);
  expect(preview.leaks).toEqual([]);
  expect(preview.text).toContain(`<meta property="og:title" content="${NAME}"`);
  for (const entrance of ['/join', '/_next/static', '/api/auth'])
    expect((await ask('GET', `${entrance}/..%2f..%2fleaderboards`)).leaks).toEqual([]);
  expect((await ask('GET', '/logo/guess/192.png')).status).toBe(404);
  const fromWorker = { 'sec-fetch-site': 'same-origin', accept: '*/*' };
  expect((await ask('GET', '/offline', fromWorker)).status).toBe(401);
  expect((await ask('GET', '/api/auth/session', world.guestBrowser.credentials)).text).not.toContain(
    '"user"',
  );
});

it('tells a stranger nothing on any channel, and a member all, whichever they subscribe to first', async () => {
  const { ann, bob, ids, running } = world;
  const names = Object.entries(channels).flatMap(([name, each]: [string, any]) => {
    if (name.endsWith('_CHANNEL')) return [each as string];
    return /(?<!Of)Channel$/.test(name) ? [...ids, 'reversi'].map((id) => each(id) as string) : [];
  });
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/app/parlor`);
  onTestFinished(() => socket.terminate());
  const heard: string[] = [];
  socket.on('message', (frame) => heard.push(JSON.parse(String(frame)).event));
  await once(socket, 'open');
  async function roundTrip() {
    socket.send(JSON.stringify({ event: 'pusher:ping' }));
    await expect.poll(() => heard).toContain('pusher:pong');
    heard.splice(heard.indexOf('pusher:pong'), 1);
  }
  for (const channel of names.flatMap((name) => [name, channels.MEMBERS_PREFIX + name]))
    socket.send(JSON.stringify({ event: 'pusher:subscribe', data: { channel } }));
  await roundTrip();

  const member = await connect(ann);
  const [room, ratings] = await Promise.all([
    member.listen(`room-${running.roomId}`),
    member.listen('ratings-reversi'),
    member.listenToOwn(),
  ]);
  await playMoves(running, 'c3');
  await ann.ok('POST', `/rooms/${running.roomId}/chat`, { text: 'Good game' });
  await bob.ok('POST', `/matches/${running.matchId}/surrender`);
  await bob.ok('DELETE', `/tournaments/${ids[4]}/entry`);
  await Promise.all([room.waitFor('step'), ratings.waitFor('ratings')]);
  await roundTrip();
  expect(names).toEqual(
    expect.arrayContaining(['lobby', `room-${running.roomId}`, `private-user-${ann.id}`]),
  );
  expect(
    heard.filter((event) => !/^pusher:(connection_established|(subscription_)?error)$/.test(event)),
  ).toEqual([]);
});

it('takes a member’s token on a classic API, beside that API’s own', async () => {
  const { ann, key, sailorToken } = world;
  const path = `${CLASSIC}/get_user_games/Northcote`;
  const own = { authorization: `Bearer ${sailorToken}` };
  expect((await new Client(server.url, own, undefined, '').send('GET', path)).status).toBe(401);
  const both = { ...own, 'parlor-token': ann.credentials.authorization!.slice('Bearer '.length) };
  expect((await ask('GET', path, both)).text).toContain(key);
});

it('lets a member’s bot fetch the kit and an example with its token', async () => {
  const { token } = await world.ann.ok('POST', '/me/bots', { name: 'Annika’s bot' });
  for (const path of ['/parlor-bot.mjs', '/examples/bot.py']) {
    const { status, text } = await ask('GET', path, { authorization: `Bearer ${token}` });
    expect([status, text.includes(server.url)]).toEqual([200, true]);
  }
});

it('makes no guest, and lets an earlier one register with a link from `parlor invite`, once', async () => {
  const { ann, guest } = world;
  const site = new Client(server.url);
  expect((await ann.send('POST', '/guests')).body.code).toBe('no-guests');
  await expect(site.signIn()).rejects.toThrow('members-only');

  const link = await parlor(scratch, 'invite');
  expect(link).toMatch(new RegExp(`^${server.url}/join/\\w{16}\\n$`));
  const invitation = link.trim().split('/').at(-1);
  expect((await guest.register({ name: 'Gustava', invitation })).id).toBe(guest.id);
  expect((await guest.ok('GET', '/me')).user.kind).toBe('member');
  await expect(site.register({ invitation })).rejects.toThrow('used up');

  const list = await invite(scratch.dataDir, { names: '1. Cy\r\n2. Dee\r\n' });
  expect(list).toMatch(/^Cy\thttp\S+\nDee\thttp\S+$/);
  expect(server.output().stderr).toBe('');
});
