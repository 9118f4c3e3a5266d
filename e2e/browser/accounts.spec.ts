import type { Page } from '@playwright/test';
import { fillSignIn, ownName, pick } from './account-steps';
import { playerPath } from '../../lib/protocol/links';
import { bothReady, Client, PASSWORD, playMoves, startMatch } from '../support/api-client';
import { place } from '../support/transcripts';

import { expect, PHONE, test } from './fixtures';
import { button, cell, clickMoves, clientOf, startGame, status, surrender, visit } from './steps';

const NAME = '<b>Zoë</b> 王 🎲';

async function signIn(page: Page, name: string, password: string) {
  await page.goto('/sign-in');
  await fillSignIn(page, name, password);
}

test('a guest plays, registers, signs in elsewhere, replays the game and signs out everywhere', async ({
  person,
}) => {
  const [phone, rival, desktop] = [await person(PHONE), await person(), await person()];
  const { names } = await startGame([phone, rival]);
  await clickMoves([phone, rival], 'e6f4e3');
  await surrender(rival);
  await expect(status(phone)).toContainText('You win');

  await pick(phone, 'Create an account');
  await phone.getByRole('textbox', { name: 'Name' }).fill(NAME);
  await phone.getByLabel('New password').fill(PASSWORD);
  await button(phone, 'Create an account').click();
  await expect(ownName(phone)).toHaveText(NAME);

  await signIn(desktop, NAME, 'not the password');
  await expect(desktop.getByText('That name and password do not match')).toBeVisible();
  await signIn(desktop, NAME.toUpperCase(), PASSWORD);
  await expect(ownName(desktop)).toHaveText(NAME);
  await pick(desktop, 'Your profile');
  await expect(desktop.getByRole('heading', { name: NAME })).toBeVisible();
  await expect(
    desktop.getByRole('img', { name: 'The rating went from 1500 to 1520 in 1 rated game' }),
  ).toBeVisible();

  await expect(desktop.getByRole('link', { name: names[1] })).toHaveAccessibleName(
    /^Won .* 5–2 black · Surrender .* 1520 \+20$/,
  );
  await desktop.getByRole('link', { name: names[1] }).click();
  await expect(cell(desktop, 'e6')).toHaveAccessibleName(/empty/);
  await button(desktop, 'Step forward').click();
  await expect(cell(desktop, 'e6')).toHaveAccessibleName(/last move/);
  await desktop.keyboard.press('ArrowRight');
  await expect(cell(desktop, 'f4')).toHaveAccessibleName(/last move/);
  await button(desktop, 'To the end').click();
  await expect(status(desktop)).toContainText(`${NAME} wins`);

  await pick(desktop, 'Settings');
  await button(desktop, 'Sign out everywhere').click();
  for (const page of [desktop, phone])
    await expect(page.getByText('You have been signed out.')).toBeVisible();
});

test('a tab that was offline when its session ended offers to sign in, and comes back', async ({
  person,
  site,
}) => {
  const [page, member] = [await person(PHONE), await new Client(site.url).register()];
  await page.routeWebSocket(/\/app\//, (socket) => socket.close());
  await page.goto('/settings');
  await fillSignIn(page, member.user!.name);
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  await page.waitForLoadState('networkidle');
  await ownName(page).click();
  await expect(page.getByRole('dialog')).toContainText('This also changes the name that you sign in with.');

  await page.context().setOffline(true);
  await member.ok('DELETE', '/sessions');
  await page.context().setOffline(false);
  await expect(page.getByText('You have been signed out.')).toBeVisible();
  await expect(page).toHaveURL('/sign-in?next=/settings');
});

test('a guest is warned of the bot box, told of capped points, and shown the computer’s level', async ({
  person,
  site,
}) => {
  const [page, api] = [await person(PHONE), new Client(site.url)];
  const me = await clientOf(page, site.url);
  for (let wins = 0; wins < 3; wins++) {
    const table = await startMatch(site.url, {}, [me, await api.guest()]);
    await playMoves(table, 'e6f4');
    await table.players[1].ok('POST', `/matches/${table.matchId}/surrender`);
  }
  const { room } = await me.ok('POST', '/rooms', { game: 'reversi', ai: 2, first: 'owner' });
  const matchId = await bothReady([me], room.id);
  await me.act(matchId, place('e6'));
  await me.ok('GET', `/matches/${matchId}?after=1`);
  await me.ok('POST', `/matches/${matchId}/surrender`);

  await visit(page, `/register?next=${encodeURIComponent(playerPath(me.user!.name))}`);
  await expect(page.getByRole('main')).toContainText('up to 50');
  await page.getByRole('checkbox').check();
  await expect(page.getByText(/^This cannot be undone/)).toBeVisible();
  await page.getByRole('checkbox').uncheck();
  await page.getByLabel('New password').fill(PASSWORD);
  await button(page, 'Create an account').click();
  await expect(page.getByRole('region', { name: 'Record' })).toContainText('from 1557 to 1550');
  await expect(page.getByRole('main')).toContainText('Online');
  await expect(page.getByRole('link', { name: 'Computer' })).toHaveAccessibleName(
    /^Lost Computer Level 2 3–3 black · Surrender/,
  );
});

test('a leaderboard changes as games end, and level players share a rank', async ({ person, site }) => {
  const [page, api] = [await person(PHONE), new Client(site.url)];
  await visit(page, '/leaderboards?kind=bot');
  await expect(page.getByText('Nobody has earned a place yet.')).toBeVisible();
  const bots = [await api.register({ bot: true }), await api.register({ bot: true })];
  for (const bot of bots) {
    for (let rivals = 0; rivals < 5; rivals++) {
      await playMoves(await startMatch(site.url, {}, [bot, await api.register()]), 'e6f4e3f6g5d6e7f5c5');
    }
  }
  for (const { user } of bots)
    await expect(page.getByRole('row', { name: `1 ${user!.name}` })).toContainText('BOT');
});
