import { describe, expect, inject, it } from 'vitest';
import { bearer, Client, PASSWORD, playMoves, startMatch, uniqueName } from '../support/api-client';
import { connect } from '../support/pusher-client';

const url = inject('url');
const site = new Client(url);
const code = async (answer: Promise<{ body: any }>) => (await answer).body?.code;
const signIn = (name: string, password = PASSWORD) => site.send('POST', '/sessions', { name, password });
const clientOf = ({ body }: { body: any }) => new Client(url, bearer(body.token), body.user);

describe('an account', () => {
  it('signs in by its name in any case or form, and by its password in any composition', async () => {
    const name = uniqueName('Éloïse 小');
    await site.ok('POST', '/accounts', { name, password: 'café au lait' });
    const typed = ` ${name.toUpperCase().normalize('NFD')} `;
    expect(await signIn(typed, 'café au lait'.normalize('NFD'))).toMatchObject({
      status: 201,
      body: { user: { name, kind: 'member' } },
    });
    expect(await signIn(name, 'cafe au lait')).toMatchObject({
      status: 401,
      body: { code: 'wrong-sign-in' },
    });
    expect(await code(site.send('POST', '/accounts', { name: typed, password: PASSWORD }))).toBe(
      'name-taken',
    );
    expect(await code(site.send('POST', '/guests', { name: typed }))).toBe('name-taken');
  });

  it('is refused a short password, and nobody signs in as a guest', async () => {
    const refused = await site.send('POST', '/accounts', { name: uniqueName(), password: 'short' });
    expect(refused.body.detail).toBe('password: A password has at least 8 characters.');
    expect(await code(signIn((await site.guest()).user!.name, ''))).toBe('wrong-sign-in');
  });

  it('keeps the games, the rating and the seat of the guest that it was', async () => {
    const table = await startMatch(url);
    await playMoves(table, 'e6f4');
    const [guest, other] = table.players;
    await other.ok('POST', `/matches/${table.matchId}/surrender`);

    const member = await guest.register();
    expect(member.id).toBe(guest.id);
    expect(await member.ratings()).toMatchObject({ elo: 1520, games: 1 });
    expect((await site.room(table.roomId)).players[0]).toMatchObject(member.user!);
    expect((await site.match(table.matchId)).players[0]).toEqual(member.user);
    const again = guest.send('PUT', '/me/account', { name: uniqueName(), password: PASSWORD });
    expect(await code(again)).toBe('already-registered');
  });

  it('cannot be a bot’s in mid-game, nor pass for a deleted player', async () => {
    const { players } = await startMatch(url);
    const asBot = players[0].send('POST', '/accounts', { name: uniqueName(), password: PASSWORD, bot: true });
    expect(await code(asBot)).toBe('match-running');
    expect(await code(site.send('POST', '/guests', { name: 'deleted PLAYER' }))).toBe('name-taken');
  });

  it('exports its data as one document, with no secret in it', async () => {
    const member = await site.register();
    const table = await startMatch(url, {}, [member, await site.register()]);
    await playMoves(table, 'e6f4');
    await member.ok('POST', `/rooms/${table.roomId}/chat`, { text: 'Good "game"' });
    await member.ok('POST', `/matches/${table.matchId}/surrender`);

    const cup = { name: 'Cup', format: 'round-robin', game: 'rps', startsInMinutes: 60 };
    const { tournament } = await member.ok('POST', '/tournaments', cup);
    await member.ok('PUT', `/tournaments/${tournament.id}/entry`);

    const { body, headers } = await member.send('GET', '/me/export');
    expect(headers.get('content-disposition')).toMatch(/^attachment/);
    expect(body).toMatchObject({
      player: member.user,
      account: { hasPassword: true },
      chat: [{ text: 'Good "game"' }],
      rooms: [{ id: table.roomId }],
      tournaments: [{ tournament: { name: 'Cup' }, wins: 0 }],
      notifications: expect.arrayContaining([expect.objectContaining({ kind: 'ended', outcome: 'lost' })]),
      matches: [{ id: table.matchId, ratings: [{ after: 1480 }, { after: 1520 }] }],
    });
    expect(body.matches[0].steps[1].action).toEqual({ type: 'place', cell: 'e6' });
    expect(JSON.stringify(body)).not.toMatch(/argon2|parlor_|Hash/);
  });
});

describe('revoking', () => {
  it('a token ends its requests, its long poll and its socket at once, and no other’s', async () => {
    const member = await site.register();
    const { id, token } = await member.ok('POST', '/me/tokens', { label: 'laptop' });
    const laptop = new Client(url, bearer(token), member.user);
    const table = await startMatch(url, {}, [member, await site.guest()]);
    const [kept, lost] = [await connect(member), await connect(laptop)];
    await Promise.all([kept.listenToOwn(), lost.listenToOwn()]);
    const poll = laptop.send('GET', `/matches/${table.matchId}?after=0`);
    const { tokens } = await laptop.ok('GET', '/me/tokens');
    expect(tokens.map(Object.keys)).toEqual([0, 1].map(() => ['id', 'label', 'createdAt']));

    expect(await code(table.players[1].send('DELETE', `/me/tokens/${id}`))).toBe('token-not-found');
    await member.ok('DELETE', `/me/tokens/${id}`);
    expect(await code(laptop.send('GET', '/me'))).toBe('bad-credentials');
    await expect.poll(() => lost.pusher.connection.state).toBe('disconnected');
    await playMoves(table, 'e6');
    expect((await poll).status).toBe(401);
    expect(kept.pusher.connection.state).toBe('connected');
  });

  it('everything signs out browsers and tokens alike', async () => {
    const browser = await site.signIn();
    const member = await browser.register();
    await member.ok('DELETE', '/sessions');
    expect(await code(browser.send('GET', '/me'))).toBe('unauthenticated');
    expect(await code(member.send('GET', '/me'))).toBe('bad-credentials');
    expect((await signIn(member.user!.name)).status).toBe(201);
  });

  it('follows a change of password, for every session but the one that made it', async () => {
    const member = await site.register();
    const { name } = member.user!;
    const other = clientOf(await signIn(name));
    expect((await member.ok('GET', '/me/tokens')).tokens).toHaveLength(2);
    const change = { newPassword: 'another password' };
    expect(await code(member.send('PUT', '/me/password', change))).toBe('wrong-password');

    // Sign-ins that race the change get no session that outlives it.
    const racing = Array.from({ length: 8 }, () => signIn(name));
    await member.ok('PUT', '/me/password', { ...change, password: PASSWORD });
    const granted = (await Promise.all(racing)).filter(({ status }) => status === 201).map(clientOf);
    for (const each of [other, ...granted]) expect((await each.send('GET', '/me')).status).toBe(401);
    expect((await member.send('GET', '/me')).status).toBe(200);
    expect([(await signIn(name)).status, (await signIn(name, change.newPassword)).status]).toEqual([
      401, 201,
    ]);
  });
});

describe('deleting', () => {
  it('an account takes its password, surrenders its game, and leaves its name nowhere', async () => {
    const [leaver, other] = [await site.register(), await site.register()];
    const { name } = leaver.user!;
    const table = await startMatch(url, {}, [leaver, other]);
    await playMoves(table, 'e6f4');
    await leaver.ok('POST', `/rooms/${table.roomId}/chat`, { text: 'Goodbye' });
    expect(await leaver.send('DELETE', '/me')).toMatchObject({
      status: 403,
      body: { code: 'wrong-password' },
    });
    expect((await site.match(table.matchId)).status).toBe('playing');

    expect((await leaver.send('DELETE', '/me', { password: PASSWORD })).status).toBe(204);
    expect(await site.match(table.matchId)).toMatchObject({
      result: { winner: 1, reason: 'surrender' },
      players: [{ name: 'Deleted player', kind: 'deleted' }, other.user],
      ratings: [{ after: 1480 }, { after: 1520 }],
    });
    const paths = ['/me/export', '/lobby', '/notifications', `/rooms/${table.roomId}/chat`];
    const seen = JSON.stringify(await Promise.all(paths.map((path) => other.ok('GET', path))));
    expect(seen).not.toMatch(new RegExp(`${name}|Goodbye`));
    expect(await code(leaver.send('GET', '/me'))).toBe('bad-credentials');
    expect(await code(signIn(name))).toBe('wrong-sign-in');
    expect((await (await site.guest(name)).ratings()).games).toBe(0);
  });

  it('a guest takes no password', async () => {
    const guest = await site.guest();
    expect((await guest.send('DELETE', '/me')).status).toBe(204);
    expect(await code(site.send('GET', `/players/${guest.user!.name}`))).toBe('player-not-found');
  });
});
