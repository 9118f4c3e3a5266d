import { expect, inject, it } from 'vitest';
import { range } from '../../lib/games/range';
import { Client } from '../support/api-client';

const CUP = { name: 'Cup', format: 'round-robin', game: 'rps', options: { rounds: 3 }, startsInMinutes: 60 };

it('says why a tournament cannot be made, joined, started or cancelled', async () => {
  const site = new Client(inject('url'));
  const [guest, host, bot] = await Promise.all([site.guest(), site.register(), site.register({ bot: true })]);
  const codeOf = async (who: Client, method: string, path: string, body?: object) =>
    (await who.send(method, `/tournaments${path}`, body)).body?.code;
  expect(await codeOf(guest, 'POST', '', CUP)).toBe('not-registered');
  for (const [field, bad] of Object.entries({
    minutes: 5,
    clock: null,
    options: { rounds: 0 },
    startsInMinutes: 0,
  })) {
    expect((await host.send('POST', '/tournaments', { ...CUP, [field]: bad })).body.detail).toContain(field);
  }
  const made = await Promise.all(range(6).map(() => host.send('POST', '/tournaments', CUP)));
  expect(made.flatMap(({ body }) => body.code ?? [])).toEqual(['too-many-tournaments']);
  const { tournament } = made.find(({ status }) => status === 201)!.body;
  const path = `/${tournament.id}`;
  expect((await site.ok('GET', '/tournaments')).tournaments).toContainEqual(tournament);
  expect(await codeOf(site, 'GET', '/nothing')).toBe('tournament-not-found');
  expect(await codeOf(bot, 'PUT', `${path}/entry`)).toBe('not-admitted');
  expect(await codeOf(guest, 'PUT', `${path}/entry`)).toBe('not-registered');
  expect(await host.ok('PUT', `/tournaments${path}/entry`)).toEqual({
    entry: { active: true, roomId: null },
  });
  expect(await codeOf(host, 'POST', `${path}/start`)).toBe('too-few-entrants');
  await host.ok('DELETE', `/tournaments${path}/entry`);
  expect(await host.ok('GET', `/tournaments${path}/entry`)).toEqual({ entry: null });
  expect(await codeOf(bot, 'DELETE', path)).toBe('not-the-creator');
  await host.ok('DELETE', `/tournaments${path}`);
  expect(await codeOf(host, 'PUT', `${path}/entry`)).toBe('tournament-over');
});
