import { describe, expect, inject, it } from 'vitest';
import { bearer, Client, startMatch } from '../support/api-client';

const url = inject('url');
const site = new Client(url);

describe('a guest', () => {
  it('gets a name and a token for an empty request', async () => {
    const { status, body } = await site.send('POST', '/guests/');
    expect(status).toBe(201);
    expect(await new Client(url, bearer(body.token)).ok('GET', '/me')).toEqual({ user: body.user });
  });

  it('is read from a body as Windows saves it', async () => {
    const { body } = await site.send('POST', '/guests', '\uFEFF{\r\n "name": " Notepad "\r\n}\r\n');
    expect(body.user.name).toBe('Notepad');
  });

  it('gets a name that many ask for only once, in any letter case', async () => {
    const answers = await Promise.all(
      ['Élan', 'élan', 'ÉLAN', 'E\u0301lan'].map((name) => site.send('POST', '/guests', { name })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409]);
  });

  it('is renamed in rooms, matches and ratings', async () => {
    const { players, roomId, matchId } = await startMatch(url);
    const name = '<i>100% 黑/白</i> 🦦';
    const { rev } = await site.room(roomId);
    await players[0].ok('PATCH', '/me', { name });

    expect(await site.room(roomId)).toMatchObject({ rev: rev + 1, players: [{ name }, {}] });
    expect((await site.match(matchId)).players[0].name).toBe(name);
    expect(
      (await site.ok('GET', `/players/${encodeURIComponent(name.toUpperCase())}/ratings/reversi`)).elo,
    ).toBe(1500);
    expect((await players[1].send('PATCH', '/me', { name })).body.code).toBe('name-taken');
  });
});

describe('a next-auth session', () => {
  const signIn = async () => (await site.signIn()).credentials.cookie!;

  it('names its user and shows no secret', async () => {
    const cookie = await signIn();
    const session = await (await fetch(`${url}/api/auth/session`, { headers: { cookie } })).json();
    const { user } = (await site.send('GET', '/me', undefined, { cookie })).body;
    expect(session).toEqual({ user, expires: expect.any(String) });
  });

  it('stays the same guest when a second tab signs in', async () => {
    const first = await site.signIn();
    expect((await first.signIn()).user).toEqual(first.user);
  });

  it('acts for its own site only', async () => {
    const cookie = await signIn();
    const create = (headers: object) =>
      site.send('POST', '/rooms', { game: 'reversi' }, { cookie, ...headers });
    expect((await create({ origin: url })).status).toBe(201);
    for (const origin of ['http://elsewhere.example', 'null']) {
      const answer = await create({ origin, 'x-forwarded-host': 'elsewhere.example' });
      expect(answer).toMatchObject({ status: 403, body: { code: 'cross-origin' } });
    }
  });

  it('is nobody when its cookie is damaged', async () => {
    const cookie = (await signIn()).replace(/(parlor-session-\w+=)[^;]+/, '$1damaged');
    expect((await site.send('GET', '/me', undefined, { cookie })).body.code).toBe('unauthenticated');
  });
});
