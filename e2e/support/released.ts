/** Sites as released versions wrote them, under a clock set to 2020: whatever time does to a site is already done. */
import { execFileSync } from 'node:child_process';
import { expect } from 'vitest';
import type first from '../backups/0.1.0.json';
import saved from '../backups/1a7a123.json';
import { bearer, Client, PASSWORD } from './api-client';
import { battleshipClient } from './classic';
import { cellsOfFleet, fire, FLEET, throwHand } from './fleets';
import { place } from './transcripts';

/** A backup and a data folder of one site. Never write them anew: add others beside them. */
export const RELEASED = { ...saved, backup: 'e2e/backups/1a7a123.jsonl.gz' };

export function unpackReleased(dataDir: string) {
  execFileSync('tar', ['-xmf', 'e2e/backups/1a7a123.tar.xz', '--no-same-owner', '-C', dataDir]);
}

/** In each live game, this wins for the first player. */
const WINNING = {
  reversi: place('c5'),
  battleship: fire(cellsOfFleet(FLEET).at(-1)!),
  rps: throwHand('rock'),
};

export async function playOn(site: Client, ids: typeof first, name: string, classicName: string) {
  const { token, user } = await site.ok('POST', '/sessions', { name, password: PASSWORD });
  const player = new Client(site.url, bearer(token), user);
  for (const [game, action] of Object.entries(WINNING) as [keyof typeof WINNING, object][]) {
    const won = { status: 'over', result: { winner: 0, reason: 'score' } };
    expect(await site.match(ids.finished[game])).toMatchObject(won);
    expect(await player.act(ids.live[game], action)).toMatchObject(won);
    const { changes } = await player.ratings(game);
    expect(changes).toMatchObject([
      { matchId: ids.live[game], before: changes[1].after },
      { matchId: ids.finished[game] },
    ]);
  }
  await player.act(ids.againstComputer, place('e6'));
  expect((await player.ok('GET', `/matches/${ids.againstComputer}?after=1`)).match.seq).toBe(2);
  expect((await site.ok('GET', `/tournaments/${ids.tournament}`)).tournament.name).toBe('Cup');
  const classic = await battleshipClient(site.url).ok('GET', `/game/${ids.classicBattleship}`);
  expect(JSON.stringify(classic)).toContain(`"${classicName}"`);
}

export async function isGuestKnown(url: string) {
  const { body } = await new Client(url, { cookie: saved.guest.cookie }).send('GET', '/me');
  return body.user?.id === saved.guest.id;
}

export async function playOnReleased(url: string) {
  expect(await isGuestKnown(url)).toBe(true);
  expect((await new Client(url, bearer(saved.bot.token)).ok('GET', '/me')).user.id).toBe(saved.bot.id);
  const site = new Client(url);
  expect((await site.ok('GET', `/tournaments/${saved.tournament}`)).standings).toMatchObject([
    { player: { id: saved.bot.id }, points: 2 },
    { points: 0 },
  ]);
  const places = async () =>
    (await site.ok('GET', `/tournaments/${saved.tournament}`)).standings.map(({ place }: any) => place);
  await expect.poll(places).toEqual([1, 2]);
  await playOn(site, saved, 'Member A', 'classic1');
}
