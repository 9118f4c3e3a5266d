import type { Locator, Page } from '@playwright/test';
import { Client, PASSWORD, startMatch, uniqueName } from '../support/api-client';
import { setRole } from '../support/moderators';
import { cellsOf } from '../support/transcripts';
import { expect, type Person } from './fixtures';

export const button = (page: Page | Locator, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const menuButton = (page: Page) => page.getByRole('banner').locator('summary');
export const status = (page: Page) => page.getByRole('main').getByRole('status').last();
export const cell = (page: Page | Locator, name: string) => page.locator(`[data-cell="${name}"]`);
export const openCells = (page: Page) => page.locator('[data-cell][aria-disabled="false"]');
export const playerBar = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** Opens a page and waits until it is live. Returns the guest's name. */
export async function visit(page: Page, address = '/') {
  const signedIn = page.waitForResponse('**/api/auth/session');
  await page.goto(address);
  await signedIn;
  return page.getByRole('banner').locator('bdi').first().innerText();
}

/** `choices` maps a group in the form to one of its values. */
export async function openRoom(page: Page, game: string, choices: Record<string, string> = {}) {
  await button(page.getByRole('region', { name: game, exact: true }), 'Custom').click();
  for (const [group, name] of Object.entries(choices)) {
    await page.getByRole('group', { name: group }).getByRole('radio', { name, exact: true }).check();
  }
  await button(page, 'Create room').click();
  return page.getByLabel('Send this link to a friend').inputValue();
}

/** The owner moves first, if anyone does. Returns the link, and the names of the owner and the visitor. */
export async function startGame(
  [owner, visitor]: [Page, Page],
  game = 'Reversi',
  choices: Record<string, string> = {},
) {
  const ownerName = await visit(owner);
  const first: typeof choices = game === 'Rock paper scissors' ? {} : { 'First move': 'Me' };
  const link = await openRoom(owner, game, { ...first, ...choices });
  const visitorName = await visit(visitor, link);
  await button(visitor, 'Take the seat').click();
  for (const page of [owner, visitor]) await button(page, 'I’m ready').click();
  for (const page of [owner, visitor]) await expect(button(page, 'Surrender')).toBeVisible();
  return { link, names: [ownerName, visitorName] as const };
}

/** The API, as the page's user, who becomes a guest if need be. No page is loaded. */
export async function clientOf(page: Page, url: string) {
  const context = page.context();
  const cookies = (await context.cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
  const known = new Client(url, { cookie: cookies });
  if ((await known.send('GET', '/me')).status === 200) return known;
  const client = await new Client(url).signIn();
  await context.addCookies(
    client.credentials.cookie!.split('; ').map((cookie) => {
      const [name, value] = cookie.split('=') as [string, string];
      return { name, value, url };
    }),
  );
  return client;
}

/** Makes the page's user a member and a moderator. No page is loaded. */
export async function moderatorOf(page: Page, { url, dataDir }: { url: string; dataDir: string }) {
  const { credentials } = await clientOf(page, url);
  const account = { name: uniqueName('Moderator'), password: PASSWORD };
  const { user } = await new Client(url, credentials).ok('PUT', '/me/account', account);
  await setRole(dataDir, 'promote', user.name);
  return new Client(url, credentials, user);
}

/** A running match with the page's user in seat 0, made through the API, which can play for both. */
export async function seat(page: Page, url: string, settings: object = {}) {
  const players: [Client, Client] = [await clientOf(page, url), await new Client(url).guest()];
  const table = await startMatch(url, { visibility: 'unlisted', ...settings }, players);
  return { ...table, path: `/rooms/${table.roomId}` };
}

/** A small cell takes a second tap. */
export async function tapTwice(target: Locator) {
  await target.tap();
  await target.tap();
}

/**
 * Two taps on one spot, 200 ms apart by the page's clock, which must have been installed. The server's answer to the
 * first is `shown` before the second.
 */
export async function doubleTap(target: Locator, shown: Locator) {
  const page = target.page();
  await expect(target).toBeEnabled();
  const { x, y, width, height } = (await target.boundingBox())!;
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await tap();
  await page.clock.runFor(200);
  await expect(shown).toBeVisible();
  await tap();
  await page.clock.resume();
}

/** Plays Reversi moves by clicking, the two pages taking turns. */
export async function clickMoves(pages: [Page, Page], transcript: string) {
  for (const [index, name] of cellsOf(transcript).entries()) {
    await cell(pages[index % 2]!, name).click();
    await expect(cell(pages[(index + 1) % 2]!, name)).toHaveAccessibleName(/last move/);
  }
}

export async function surrender(page: Page) {
  await button(page, 'Surrender').click();
  await button(page.getByRole('dialog'), 'Surrender').click();
}

/** Another browser with the same session. */
export async function secondDevice(page: Page, person: Person, address: string) {
  const device = await person({ storageState: await page.context().storageState() });
  await visit(device, address);
  return device;
}

/** Resolves once the page hears its user's own channel.  Call it as the visit begins. */
export async function listening(page: Page) {
  const socket = await page.waitForEvent('websocket');
  await socket.waitForEvent('framereceived', ({ payload }) =>
    /succeeded.*private-user/.test(String(payload)),
  );
}
