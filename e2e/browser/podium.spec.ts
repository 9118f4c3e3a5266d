import fs from 'node:fs';
import { Client, playMoves } from '../support/api-client';
import { WIPE_OUT } from '../support/transcripts';
import { expect, PHONE, test } from './fixtures';
import { button, visit } from './steps';

test('a finished Swiss has a podium, cards and files, and trophies and replays lead back to it', async ({
  person,
  site,
}) => {
  const api = new Client(site.url);
  const players = [await api.register(), await api.register(), await api.register()];
  const terms = { name: '<b>Open</b>', format: 'swiss', game: 'reversi', rounds: 2, restSeconds: 0 };
  const path = `/tournaments/${(await players[0]!.ok('POST', '/tournaments', terms)).tournament.id}`;
  for (const player of players) await player.ok('PUT', `${path}/entry`);
  const page = await person(PHONE);
  await visit(page, path);
  await players[0]!.ok('POST', `${path}/start`);
  for (const round of [1, 2]) {
    await expect.poll(async () => (await api.ok('GET', path)).playing[0]?.round).toBe(round);
    const [game] = (await api.ok('GET', path)).playing;
    const seated = game.players.map(({ id }: { id: string }) => players.find((player) => player.id === id));
    await playMoves({ players: seated, matchId: game.matchId }, WIPE_OUT);
  }

  const podium = page.getByRole('list', { name: 'Podium' });
  await expect(podium.getByRole('img')).toHaveCount(3);
  const [winner] = (await api.ok('GET', path)).standings;
  await expect(podium.getByRole('listitem').first()).toContainText(winner.player.name);
  await expect(page.getByRole('region', { name: 'Results' })).toContainText('64–0');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

  for (const [name, content] of [
    ['Standings (CSV)', winner.player.name],
    ['Games (PGN)', '[Round "2"]'],
  ]) {
    const saved = page.waitForEvent('download');
    await page.getByRole('link', { name }).click();
    expect(fs.readFileSync(await (await saved).path(), 'utf8')).toContain(content);
  }

  await button(page, `4 points: see the games of ${winner.player.name}`).click();
  const card = page.getByRole('dialog');
  await expect(card.getByRole('listitem')).toHaveText([/Won.*Bye/, /Won.*64–0 · with Black/]);
  await card.getByRole('link', { name: 'Replay' }).click();
  await expect(page).toHaveURL(/\/matches\//);
  await page.getByRole('link', { name: terms.name }).click();
  await podium.getByRole('link').first().click();
  const trophies = page.getByRole('region', { name: 'Trophies' });
  await expect(trophies).toContainText('1st of 3');
  await expect(trophies.getByRole('link', { name: terms.name })).toHaveAttribute('href', path);
});
