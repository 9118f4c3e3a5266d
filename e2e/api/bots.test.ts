import { execFile } from 'node:child_process';

import { promisify } from 'node:util';
import { validate } from '@readme/openapi-parser';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { Client, startMatch } from '../support/api-client';
import { checkerOf } from '../support/contract';
import { ownStorage } from '../support/own-server';
import { connect } from '../support/pusher-client';

const url = inject('url');
const site = new Client(url);

async function run(command: string, args: string[], env: Record<string, string> = {}) {
  const running = promisify(execFile)(command, args, { env: { ...process.env, ...env } });
  onTestFinished(() => void running.child.kill());
  return (await running).stdout;
}

describe('the examples', () => {
  it('play each other in every game and language', async () => {
    // A server of their own, because whoever is in the queue would be paired with them.
    const { url } = await (await ownStorage()).start({ LIMITS: 'on' });
    const own = new Client(url);

    const typed = (game: string) => [game, process.execPath, '--import', 'tsx', `examples/${game}.ts`];
    const programs = [
      ...['reversi', 'reversi', 'battleship', 'battleship', 'rps', 'rps'].map(typed),
      ['reversi', 'python3', 'examples/bot.py'],
      ['reversi', 'sh', 'examples/bot.sh'],
    ];
    await Promise.all(
      programs.map(async ([game, command, ...args]) => {
        const bot = await own.register({ bot: true });
        await run(command!, args, { PARLOR_URL: url, PARLOR_TOKEN: bot.credentials.authorization!.slice(7) });
        const { matches } = await own.ok('GET', `/players/${bot.user!.name}/matches`);
        expect(matches).toMatchObject([
          { game, unrated: [null, null], result: { reason: expect.stringMatching(/score|tie/) } },
        ]);
      }),
    );
  });
});

describe('a person', () => {
  it('who was ready for anyone must get ready again for a bot', async () => {
    const [person, bot] = [await site.guest(), await site.register({ bot: true })];
    const { room } = await person.ok('POST', '/rooms', { game: 'rps', visibility: 'unlisted' });
    await person.ok('POST', `/rooms/${room.id}/ready`);
    await bot.ok('POST', `/rooms/${room.id}/join`);
    expect((await bot.ok('POST', `/rooms/${room.id}/ready`)).room).toMatchObject({
      status: 'full',
      players: [{}, { kind: 'bot' }],
    });
    expect((await person.ok('POST', `/rooms/${room.id}/ready`)).room.status).toBe('playing');
  });
});

describe('the OpenAPI document', () => {
  it('is valid, describes every operation, and covers the classic APIs', async () => {
    const document = await site.ok('GET', '/openapi.json');
    expect(await validate(structuredClone(document))).toMatchObject({ valid: true, warnings: [] });
    expect(Object.keys(document.paths)).toEqual(
      expect.arrayContaining([
        '/api/v1/matches/{id}/actions',
        '/api/games/{id}/move',
        '/battleship/add',
        '/_ah/api/battleship/v1/user',
      ]),
    );
    const actions =
      document.paths['/api/v1/matches/{id}/actions'].post.requestBody.content['application/json'].schema;
    expect(JSON.stringify(actions)).toMatch(/"fire".*"scissors"/);
  });

  it('fails a reply with a wrong, a missing or an unlisted field', async () => {
    const check = checkerOf(await site.ok('GET', '/openapi.json'));
    const { user } = await site.guest();
    const reply = (changed: object) => () =>
      check('GET', '/api/v1/me', { status: 200, body: { user: { ...user, ...changed } } });
    expect(reply({})).not.toThrow();
    for (const changed of [{ id: 1 }, { name: undefined }, { secret: 'x' }])
      expect(reply(changed)).toThrow(/breaks/);
  });
});

it('limits a token over the socket and REST together, and believes a declared proxy alone', async () => {
  const { url } = await (await ownStorage()).start({ LIMITS: 'on', TRUSTED_PROXIES: 'loopback, 10.0.0.0/8' });
  const own = new Client(url);
  const { players, matchId } = await startMatch(url);
  await players[0].ok('POST', `/matches/${matchId}/surrender`);
  const socket = await (await connect(players[0])).listenToOwn();
  // A window is a minute long, and one of two holds more than the limit however they fall.
  for (let sent = 0; sent <= 60_000 && socket.all('refused').length === 0;) {
    for (const end = sent + 1000; sent < end; sent++) socket.command({ command: 'surrender', matchId });
    await expect.poll(() => socket.heard.length).toBe(sent);
  }
  expect(socket.all('done').length).toBeGreaterThan(29_900);
  expect(socket.all('refused')[0]).toMatchObject({ code: 'rate-limited' });
  const refused = await players[0].send('GET', '/me');
  expect([refused.status, Number(refused.headers.get('retry-after')) > 0]).toEqual([429, true]);
  expect((await players[1].send('GET', '/me')).status).toBe(200);

  const reset = (forwarded: string) =>
    own.send('POST', '/password-resets', { name: 'x' }, { 'x-forwarded-for': forwarded });
  const spoofed = await Promise.all(
    Array.from({ length: 31 }, (_, i) => reset(`192.0.2.${i}, 198.51.100.1, 10.1.1.1`)),
  );
  expect(spoofed.filter(({ status }) => status === 429)).toHaveLength(1);
  expect((await reset('198.51.100.2')).status).toBe(204);
});
