import { once } from 'node:events';
import { expect, inject, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { Client, startMatch } from '../support/api-client';
import { place } from '../support/transcripts';

const url = inject('url');
const CHINESE = { 'accept-language': 'zh-HK,en;q=0.5' };

it('words refusals in the language of the request, under the same codes', async () => {
  const { players, matchId } = await startMatch(url);
  const tries: [string, string, unknown, string, string | RegExp][] = [
    ['GET', '/rooms/none', undefined, 'room-not-found', '找不到這個 ID 的房間'],
    ['GET', '/nowhere', undefined, 'route-not-found', '沒有這個 API 路徑'],
    ['PUT', '/rooms', {}, 'method-not-allowed', '只接受 GET, POST'],
    ['POST', `/matches/${matchId}/actions`, { action: place('a1') }, 'illegal-action', '翻不了任何棋子'],
    ['PATCH', '/me', { name: 'x'.repeat(33) }, 'invalid-request', /^name：名稱最多 32 個字元。$/],
    [
      'POST',
      '/rooms',
      { game: 'rps', options: { bestOf: 2 } },
      'invalid-request',
      'options.bestOf：必須是奇數',
    ],
    [
      'POST',
      '/rooms',
      { game: 'rps', clock: {} },
      'invalid-request',
      /^clock\.initialSeconds：.*收到 undefined/,
    ],
  ];
  for (const [method, path, body, code, detail] of tries) {
    const english = (await players[0]!.send(method, path, body)).body;
    expect(english).toMatchObject({ code, detail: expect.not.stringMatching(/\p{sc=Han}/u) });
    expect((await players[0]!.send(method, path, body, CHINESE)).body).toEqual({
      ...english,
      detail: expect.stringMatching(detail),
    });
  }
});

it('refuses a socket’s commands in the language that it connected with', async () => {
  const guest = await new Client(url).guest();
  const { key } = await guest.ok('GET', '/realtime');
  const socket = new WebSocket(`${url}/app/${key}`, { headers: { cookie: 'language=zh-TW' } });
  onTestFinished(() => socket.close());
  async function next(frame?: object) {
    if (frame) socket.send(JSON.stringify(frame));
    return JSON.parse(JSON.parse((await once(socket, 'message'))[0]).data);
  }
  const channel = `private-user-${guest.id}`;
  const form = new URLSearchParams({ socket_id: (await next()).socket_id, channel_name: channel });
  await next({
    event: 'pusher:subscribe',
    data: { channel, ...(await guest.ok('POST', '/realtime/auth', form)) },
  });
  expect(
    await next({ event: 'client-command', channel, data: { command: 'surrender', matchId: 'x' } }),
  ).toMatchObject({
    code: 'match-not-found',
    detail: expect.stringContaining('找不到這個 ID 的對局'),
  });
});

it.each([
  ['/_ah/api/battleship/v1/user', '{"user_name": "a", "email": "b"}'],
  ['/_ah/api/battleship/v1/nowhere', '{}'],
  ['/api/games', '{"name": ""}'],
])('answers %s in the same bytes whatever the language', async (path, body) => {
  const reply = async (headers = {}) => (await fetch(url + path, { method: 'POST', body, headers })).text();
  expect(await reply(CHINESE)).toBe(await reply());
});

it('sends a page the messages that it uses, in its own language only', async () => {
  const html = await (await fetch(url, { headers: CHINESE })).text();
  expect(html).toContain('<html lang="zh-TW"');
  expect(html).toContain('快速配對');
  for (const unsent of ['Quick play', '認輸', '找不到這個 ID 的房間']) expect(html).not.toContain(unsent);
});
