import fs from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { GAME_NAMES } from '../../lib/games/registry';
import { Client, PASSWORD, playMoves, startMatch, uniqueName } from '../support/api-client';
import { fire, FLEET, placeShips, throwHand } from '../support/fleets';
import { puzzlesWhere, wrongMove } from '../support/puzzles';
import { WIPE_OUT } from '../support/transcripts';
import { DESKTOP, expect, PHONE, test } from './fixtures';
import { button, cell, clientOf, menuButton, moderatorOf, seat, status, visit } from './steps';
import { invite } from '../support/moderators';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const clock = { initialSeconds: 600, incrementSeconds: 0 };

/** Checks the page as it stands: light on a phone, and dark on a desktop. */
async function audit(page: Page, state: string) {
  for (const [colorScheme, { viewport }] of [
    ['dark', DESKTOP],
    ['light', PHONE],
  ] as const) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    // There are no frames, so axe need not open a second page to join their results.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    const { violations } = await axe.withTags(WCAG_22_AA).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    );
    expect.soft(found, `${state}, ${colorScheme}`).toEqual([]);
  }
}

const audited: string[] = [];

/** `last` is a part that comes after the page has loaded. */
async function auditPage(page: Page, path: string, last?: Locator) {
  await page.goto(path);
  await last?.waitFor({ timeout: 90_000 });
  audited.push(new URL(page.url()).pathname);
  await audit(page, path);
}

async function auditDialog(page: Page, opener: string | RegExp) {
  await button(page, opener).first().click();
  await expect(page.locator('dialog[open]')).toBeVisible();
  await audit(page, String(opener));
  await page.keyboard.press('Escape');
}

// The last test needs all the others.
test.describe.configure({ mode: 'serial' });

test('axe passes the lobby, its dialogs and a waiting room', async ({ person, site }) => {
  const page = await person();
  const name = await visit(page);
  const other = await new Client(site.url).guest();
  await seat(page, site.url);
  await startMatch(site.url);
  await other.ok('POST', '/challenges', { name, game: 'rps' });
  const { room } = await (await clientOf(page, site.url)).ok('POST', '/rooms', { game: 'reversi' });
  await auditPage(page, '/');
  await menuButton(page).click();
  await expect(button(page, '繁體中文')).toBeVisible();
  await audit(page, 'the menu');
  await page.keyboard.press('Escape');
  await expect(button(page, '繁體中文')).toBeHidden();
  await menuButton(page).click();
  await expect(button(page, '繁體中文')).toBeVisible();
  await button(page, 'Custom').first().focus();
  await expect(button(page, '繁體中文')).toBeHidden();
  for (const opener of [/^Notifications/, 'Custom', 'Quick play', 'Challenge by name'])
    await auditDialog(page, opener);

  await other.ok('POST', `/rooms/${room.id}/join`, { as: 'spectator' });
  await other.ok('POST', `/rooms/${room.id}/chat`, { text: 'Hello' });
  await visit(page, `/rooms/${room.id}`);
  await expect(page.getByRole('log')).toContainText('Hello');
  await audit(page, 'a waiting room');
  await auditDialog(page, 'QR code');
});

test('axe passes each game, its replay and the coach', async ({ person, site }) => {
  const page = await person();
  const reversi = await seat(page, site.url, { clock });
  await auditPage(page, reversi.path);
  await auditDialog(page, 'Surrender');
  await playMoves(reversi, WIPE_OUT);
  await expect(button(page, 'Rematch')).toBeVisible();
  await audit(page, 'a finished game');
  await auditPage(page, `/matches/${reversi.matchId}`);
  await auditPage(page, `/reversi/review/${reversi.matchId}`, page.getByText(/^\d+% accuracy$/).first());
  await auditPage(
    page,
    '/reversi/analysis?moves=f5d6',
    page.getByRole('group', { name: 'Best line' }).getByRole('button').first(),
  );
  for (const opener of ['Import', 'Set up', 'Share']) await auditDialog(page, opener);

  const battleship = await seat(page, site.url, { game: 'battleship', clock });
  await visit(page, battleship.path);
  await expect(button(page, 'Set sail')).toBeVisible();
  await audit(page, 'placing a fleet');
  for (const action of [placeShips(FLEET), fire('a9'), fire('b9')])
    for (const player of battleship.players) await player.act(battleship.matchId, action);
  await expect(status(page)).toContainText('Your move');
  await cell(page, 'e5').click();
  await audit(page, 'a battle');

  const rps = await seat(page, site.url, { game: 'rps', clock });
  for (const player of rps.players) await player.act(rps.matchId, throwHand('rock'));
  await auditPage(page, rps.path);
  await auditPage(page, '/solo/battleship');
});

test('axe passes the puzzles and the dailies', async ({ person }) => {
  const page = await person();
  const [puzzle] = puzzlesWhere(1);
  await visit(page, `/puzzles/${puzzle!.id}`);
  await cell(page, wrongMove(puzzle!)).click();
  await expect(button(page, 'Try again')).toBeVisible();
  await audit(page, 'a failed puzzle');
  for (const path of ['/puzzles', '/puzzles/mistakes', '/solo/battleship/daily', '/puzzles/daily'])
    await auditPage(page, path);
  await button(page, 'Show solution').click();
  await expect(page.getByText('Everyone’s first tries today')).toBeVisible();
  await audit(page, 'the day’s summary');
});

test('axe passes the pages of accounts, players and tournaments', async ({ person, site }) => {
  const page = await person();
  for (const path of [
    '/sign-in',
    '/reset',
    '/reset/token',
    '/register',
    '/mail/confirmed',
    '/mail/unsubscribe/token',
  ])
    await auditPage(page, path);

  await visit(page);
  const [me, name] = [await clientOf(page, site.url), uniqueName()];
  await me.ok('PUT', '/me/account', { name, password: PASSWORD });
  await me.ok('POST', '/me/bots', { name: uniqueName() });
  const rivals = await Promise.all(Array.from({ length: 5 }, () => new Client(site.url).register()));
  for (const rival of rivals) await playMoves(await startMatch(site.url, {}, [me, rival]), WIPE_OUT);
  const { tournament } = await me.ok('POST', '/tournaments', { name: 'Cup', format: 'arena', game: 'rps' });
  await me.ok('PUT', `/tournaments/${tournament.id}/entry`);
  for (const path of [
    '/settings',
    `/players/${name}`,
    `/players/${name}/versus/${rivals[0]!.user!.name}`,
    '/leaderboards',
    `/tournaments/${tournament.id}`,
    '/tournaments',
  ])
    await auditPage(page, path);
  await auditDialog(page, 'New tournament');
  await me.ok('DELETE', `/tournaments/${tournament.id}`);
});

test('axe passes the moderators’ pages', async ({ person, site }) => {
  const page = await person();
  await moderatorOf(page, site);

  await page.request.post('/api/v1/moderation/invitations', { data: { names: 'Ann Lee' } });
  for (const path of ['/moderation/invitations', '/moderation/site', '/join/unknown'])
    await auditPage(page, path);
  const invited = await person();
  await auditPage(invited, await invite(site.dataDir));
  const table = await startMatch(site.url);
  const [userId, reporter] = [table.players[0].id, table.players[1]];
  await playMoves(table, WIPE_OUT);
  await table.players[0].ok('POST', `/rooms/${table.roomId}/chat`, { text: 'Hello' });
  await reporter.ok('POST', '/reports', { userId, reason: 'cheating', matchId: table.matchId });
  await auditPage(page, `/matches/${table.matchId}`);
  await auditDialog(page, 'Report');
  const history = `/moderation/players/${userId}`;
  for (const path of [
    '/moderation',
    '/moderation/log',
    '/moderation/players',
    `${history}/fair-play`,
    history,
  ])
    await auditPage(page, path);
  for (const opener of ['Silence', 'Ban']) await auditDialog(page, opener);
});

test('axe passes the rules, the manual and the dead ends', async ({ person }) => {
  const page = await person();
  for (const path of [
    ...GAME_NAMES.map((game) => `/rules/${game}`),
    '/docs',
    '/docs/bots',
    '/nowhere',
    '/offline?play',
    '/learn',
    '/learn/counting',
    '/reversi/local',
  ])
    await auditPage(page, path);
  await page.goto('/reference');
  await page.locator('[data-tag="realtime"]').click();
  await page.getByText('The settings for a Pusher client.').click();
  await audit(page, 'the API reference');
});

test('no page is left out of the above', () => {
  const routes = fs
    .readdirSync('app', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('page.tsx'))
    .map((file) =>
      `/${file}`
        .replace(/\/page\.tsx$/, '')
        .replace(/\/\[\[.*\]\]/, '(/.*)?')
        .replace(/\[\w+\]/g, '[^/]+'),
    );
  expect(routes.filter((route) => !audited.some((path) => new RegExp(`^${route}/?$`).test(path)))).toEqual(
    [],
  );
});
