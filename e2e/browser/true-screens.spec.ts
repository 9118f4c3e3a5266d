import type { Locator, Page } from '@playwright/test';
import { bothReady, Client, uniqueName } from '../support/api-client';
import { cellsOfFleet, fire, FLEET, placeShips, throwHand } from '../support/fleets';
import { expect, PHONE, test } from './fixtures';
import { button, cell, doubleTap, seat, status, tapTwice, listening, visit } from './steps';

const ships = (page: Page) => page.getByRole('button', { name: /^\w+ at \w+, (across|down)$/ });
const berths = (page: Page) => ships(page).evaluateAll((all) => all.map((ship) => ship.ariaLabel));
const widthOf = async (part: Locator) => (await part.boundingBox())!.width;

test('a double tap throws once, and a reveal and its replay are labelled truly', async ({ person, site }) => {
  const page = await person(PHONE);
  const { path, players, matchId } = await seat(page, site.url, { game: 'rps' });
  await players[1].act(matchId, throwHand('paper'));
  await page.clock.install();
  await visit(page, path);
  await doubleTap(button(page, 'Rock'), page.getByText('Paper wraps rock'));
  await expect(page.getByText('Round 1 · First to 2')).toBeVisible();

  await button(page, 'Scissors').tap();
  await expect(page.getByText('Round 2 · First to 2')).toBeVisible();
  await expect.poll(async () => (await players[0].match(matchId)).view.hand).toBe('scissors');

  await players[1].ok('POST', `/matches/${matchId}/surrender`);
  await button(page, 'Settings').tap();
  await expect(page.getByRole('group', { name: 'Format' })).toBeVisible();
  await expect(page.getByRole('group', { name: 'First move' })).toHaveCount(0);
  await visit(page, `/matches/${matchId}?step=1`);
  await expect(page.getByRole('figure')).toContainText(['Choosing…', 'Has thrown']);
});

test('Battleship on a small phone, from the dock to the rematch', async ({ person, site }) => {
  const page = await person(PHONE);
  const { path, players, matchId, roomId } = await seat(page, site.url, {
    game: 'battleship',
    clock: { initialSeconds: 600 },
  });
  // With no socket, a fleet goes by REST.
  await page.routeWebSocket(/\/app\//, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => String(frame).includes('client-command') || server.send(frame));
  });
  await visit(page, path);
  await expect(ships(page)).toHaveCount(5);

  await test.step('the first tap on the sea moves the marked ship, and two turns at an edge leave it', async () => {
    await page.evaluate(([id, fleet]) => sessionStorage.setItem(`fleet ${id} 0`, fleet), [
      matchId,
      JSON.stringify(FLEET),
    ] as const);
    await visit(page, path);
    const carrier = ships(page).first();
    const { x, y, height: size } = (await carrier.boundingBox())!;
    for (const berth of ['f10, across', 'i6, down', 'f10, across']) {
      await page.touchscreen.tap(x + 8.5 * size, y + 9.5 * size);
      await expect(carrier).toHaveAccessibleName(`Carrier at ${berth}`);
    }
  });

  const arranged = await berths(page);
  await test.step('a fleet that could not be sent is still there after a reload', async () => {
    await page.route('**/actions', (route) => route.abort());
    await button(page, 'Set sail').tap();
    await expect(status(page)).toContainText('Sending your move…');
    await visit(page, path);
    await expect.poll(() => berths(page)).toEqual(arranged);
    await page.unroute('**/actions');
  });

  await test.step('your own sea can be read, and enlarged', async () => {
    for (const player of players) await player.act(matchId, placeShips(FLEET));
    for (const target of cellsOfFleet(FLEET.slice(0, 2)))
      for (const player of players) await player.act(matchId, fire(target));
    await expect(status(page)).toContainText('sank the battleship');
    const own = page.getByRole('img', { name: 'Your fleet' });
    expect(await widthOf(own)).toBeGreaterThan(115);
    await button(page, 'Enlarge your own sea').tap();
    expect(await widthOf(own)).toBeGreaterThan(260);
    await button(page, 'Enlarge the enemy waters').tap();
    await expect(page.getByRole('grid')).toBeVisible();
  });

  await test.step('a rematch opens at the top, with a fresh fleet under its own rules', async () => {
    await players[1].ok('POST', `/matches/${matchId}/surrender`);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await players[0].ok('PATCH', `/rooms/${roomId}`, { options: { touching: false } });
    await bothReady(players, roomId);
    await expect(button(page, 'Set sail')).toBeEnabled();
    expect(await berths(page)).not.toEqual(arranged);
    for (const clock of await page.getByRole('timer').all()) await expect(clock).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  await visit(page, `/matches/${matchId}`);
  await expect(status(page)).toContainText('The fleets are being placed.');
});

test('solo’s New game fits and asks first, and a long name fits in a toast', async ({ person, site }) => {
  const page = await person(PHONE);
  const [name] = await Promise.all([visit(page, '/solo/battleship'), listening(page)]);
  await tapTwice(cell(page, 'e5'));
  await expect(status(page)).toContainText('e5');
  await expect(button(page, 'New game')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await button(page, 'New game').tap();
  await button(page, 'Go back').tap();
  await expect(cell(page, 'e5')).not.toHaveAccessibleName('e5, not fired at');
  await button(page, 'New game').tap();
  await button(page.getByRole('dialog'), 'New game').tap();
  await expect(cell(page, 'e5')).toHaveAccessibleName('e5, not fired at');

  const rival = await new Client(site.url).guest(uniqueName().slice(-8).padStart(32, 'W'));
  await rival.ok('POST', '/challenges', { name, game: 'reversi' });
  const toast = page.getByRole('alert').getByText(rival.user!.name);
  await expect(toast).toBeInViewport({ ratio: 1 });
});
