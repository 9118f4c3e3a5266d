import { expect, inject, it } from 'vitest';
import { Client } from '../support/api-client';

const site = new Client(inject('url'));
const EIGHT_MOVES = /^f5( [a-h][1-8]){7}$/;

it('says what is wrong with an opening', async () => {
  const guest = await site.guest();
  const { status, body } = await guest.send('POST', '/rooms', {
    game: 'reversi',
    options: { opening: 'f5d6a1' },
  });
  expect([status, body.detail]).toEqual([400, expect.stringContaining('Move 3, a1, is not legal')]);
});

it('starts a rated challenge and a tournament game from a random opening', async () => {
  const [host, other] = await Promise.all([site.register(), site.register()]);
  const terms = { game: 'reversi', options: { opening: 'random' } };
  const { challenge } = await host.ok('POST', '/challenges', { ...terms, name: other.user!.name });
  const { room } = await other.ok('POST', `/challenges/${challenge.id}/accept`);
  const started = { rated: true, n: 0, view: { moves: expect.stringMatching(EIGHT_MOVES) } };
  expect(await host.match(room.matchId)).toMatchObject(started);
  await host.ok('POST', `/matches/${room.matchId}/surrender`);

  const cup = { ...terms, name: 'Cup', format: 'round-robin' };
  const path = `/tournaments/${(await host.ok('POST', '/tournaments', cup)).tournament.id}`;
  for (const player of [host, other]) await player.ok('PUT', `${path}/entry`);
  await host.ok('POST', `${path}/start`);
  const playing = async () => (await site.ok('GET', path)).playing;
  await expect.poll(playing, { timeout: 20_000 }).toHaveLength(1);
  expect(await host.match((await playing())[0].matchId)).toMatchObject(started);
});

it('never rates a tournament from given moves', async () => {
  const host = await site.register();
  const cup = {
    name: 'Tigers',
    format: 'arena',
    game: 'reversi',
    options: { opening: 'f5d6c3d3c4' },
    rated: true,
  };
  const { tournament } = await host.ok('POST', '/tournaments', cup);
  expect(tournament.settings.rated).toBe(false);
  await host.ok('DELETE', `/tournaments/${tournament.id}`);
});
