import { expect, it } from 'vitest';
import { Client, PASSWORD, playMoves, startMatch } from '../support/api-client';
import { parlor } from '../support/command';
import { ownStorage } from '../support/own-server';
import { connect } from '../support/pusher-client';

it('bans, resets and removes from the command line, with the server up or killed, and limits sign-ins', async () => {
  const { scratch, start } = await ownStorage();
  const admin = (...words: string[]) => parlor(scratch, ...words);
  const server = await start({ LIMITS: 'on', LOG_LEVEL: 'info' });
  const site = new Client(server.url);
  const name = '<b>Ann</b> 王';
  const signIn = (password: string) => site.send('POST', '/sessions', { name, password });
  const ann = await site.register({ name });
  const table = await startMatch(server.url, {}, [ann, await site.register()]);
  await playMoves(table, 'e6f4');
  const socket = await connect(ann);
  await socket.listenToOwn();

  const cup = { name: 'Cup', format: 'arena', game: 'rps', startsInMinutes: 60, visibility: 'private' };
  const page = `/tournaments/${(await ann.ok('POST', '/tournaments', cup)).tournament.id}`;
  await ann.ok('PUT', `${page}/entry`);
  const { link } = await ann.ok('GET', `${page}/role`);
  expect(await admin('remove-tournament', `${server.url}${link}/?tab=games`)).toMatch(/Cup is removed/);
  expect((await ann.send('GET', page)).status).toBe(404);

  expect(await admin('ban', 'nobody')).toBe('failed: No player has this name.\n');
  expect(await admin('ban', '<B>ANN</B>', '王', '--reason', 'Too good', '--refund')).toMatch(
    /^<b>Ann<\/b> 王 is banned.*Players refunded: 0/,
  );
  expect((await site.match(table.matchId)).result).toEqual({ winner: 1, reason: 'surrender' });
  await expect.poll(() => socket.pusher.connection.state).toBe('disconnected');
  expect((await ann.send('GET', '/me')).status).toBe(401);
  expect(await signIn(PASSWORD)).toMatchObject({
    status: 403,
    body: { code: 'banned', detail: 'This account has been banned. The reason: Too good' },
  });
  const password = /password is (\w+)/.exec(await admin('reset-password', name))![1]!;

  await server.stop('SIGKILL');
  for (const line of server.output().stderr.trim().split('\n'))
    expect(JSON.parse(line)).toMatchObject({ level: 30 });
  expect(server.output().stderr).not.toContain(password);
  expect(await admin('unban', name)).toMatch(/may sign in again/);

  site.url = (await start({ LIMITS: 'on' })).url;
  expect((await signIn(password)).status).toBe(201);
  const guesses = await Promise.all(Array.from({ length: 11 }, () => signIn(PASSWORD)));
  expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429]);
  expect(Number(guesses.find(({ status }) => status === 429)!.headers.get('retry-after'))).toBeGreaterThan(0);
});
