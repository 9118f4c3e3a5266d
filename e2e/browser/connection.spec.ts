import type { Page } from '@playwright/test';
import { playMoves } from '../support/api-client';
import { expect, PHONE, test } from './fixtures';
import { cell, clickMoves, openCells, playerBar, seat, startGame, status, visit } from './steps';

const offlineBanner = (page: Page) => page.getByText('Reconnecting…');

/** Sits between a page and the gateway. While `isStalled`, frames vanish and the socket still looks open. */
async function tapSocket(page: Page) {
  const tap = { isStalled: false, hasPrivateChannel: false, alter: (frame: string): string | null => frame };
  await page.routeWebSocket(/\/app\//, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => {
      const altered = tap.isStalled ? null : tap.alter(String(frame));
      if (altered !== null) server.send(altered);
    });
    server.onMessage((frame) => {
      if (/subscription_succeeded.*private-user/.test(String(frame))) tap.hasPrivateChannel = true;
      if (!tap.isStalled) socket.send(frame);
    });
  });
  return tap;
}

test('a reload and a second tab keep the seat', async ({ person }) => {
  const [black, white] = [await person(), await person()];
  const { link } = await startGame([black, white]);
  await clickMoves([black, white], 'e6f4');

  await visit(black, link);
  const secondTab = await black.context().newPage();
  await visit(secondTab, link);
  await clickMoves([secondTab, white], 'e3f6');
  await clickMoves([black, white], 'g5');
  await expect(cell(secondTab, 'g5')).toHaveAccessibleName(/last move/);
});

test('a killed server shows as offline, and a move made meanwhile stays pending until it is played', async ({
  person,
  site,
}) => {
  const players: [Page, Page] = [await person(PHONE), await person()];
  await startGame(players, 'Reversi', { Clock: 'Minutes', 'Minutes each': '5' });
  await clickMoves(players, 'e6f4');

  await site.kill();
  try {
    for (const page of players) await expect(offlineBanner(page)).toBeVisible();
    await cell(players[0], 'e3').click();
    await expect(status(players[0])).toContainText('Sending your move…');
    await cell(players[0], 'c3').click({ force: true });
    await expect(cell(players[0], 'e3')).toHaveAccessibleName('e3, black, last move');
    await expect(openCells(players[0])).toHaveCount(0);
  } finally {
    await site.revive();
  }

  for (const page of players) await expect(offlineBanner(page)).toBeHidden();
  await expect(cell(players[1], 'e3')).toHaveAccessibleName(/last move/);
  await clickMoves([players[1], players[0]], 'f6');
});

test('a move shows at once, and rolls back when it is refused', async ({ person }) => {
  const [black, white] = [await person(), await person()];
  const tap = await tapSocket(black);
  await startGame([black, white]);
  await expect.poll(() => tap.hasPrivateChannel).toBe(true);

  // The socket swallows the move, and its second try by REST is held, and then spoilt.
  tap.alter = (frame) => (frame.includes('client-command') ? null : frame);
  const held = new Promise<any>((resolve) => void black.route('**/actions', resolve, { times: 1 }));
  await cell(black, 'e6').click();
  await expect(cell(black, 'e5')).toHaveAccessibleName('e5, black');
  const route = await held;
  await route.continue({ postData: route.request().postData().replace('e6', 'a1') });
  await expect(black.getByText('would flip nothing')).toBeVisible();
  await expect(cell(black, 'e5')).toHaveAccessibleName('e5, white');

  tap.alter = (frame) => frame.replace('"e6"', '"d4"');
  await black.route('**/actions', () => undefined);
  await cell(black, 'e6').click();
  await expect(black.getByText('already holds a disc')).toBeVisible();
  await expect(openCells(black)).toHaveCount(4);
});

test('a socket that dies silently costs no move, and each wake of the tab catches up', async ({ person }) => {
  const [black, white] = [await person(PHONE), await person()];
  const tap = await tapSocket(black);
  // With no polling, only a wake can bring the opponent's move.
  await black.addInitScript(() => Object.assign(window, { setInterval: () => 0 }));
  await startGame([black, white]);
  tap.isStalled = true;

  for (const [move, answer] of [
    ['e6', 'f6'],
    ['c4', 'c5'],
    ['c6', 'd6'],
    ['g7', 'f4'],
    ['g4', 'g6'],
  ] as const) {
    await clickMoves([black, white], move);
    await cell(white, answer).click();
    await expect(status(white)).toContainText('to move');
    await black.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(cell(black, answer)).toHaveAccessibleName(/last move/);
  }
});

test('pushes that are lost, doubled and out of order never take the board back', async ({ person }) => {
  const players: [Page, Page] = [await person(), await person()];
  const watcher = await person();
  const held: string[] = [];
  let deliver: ((frame: string) => void) | undefined;
  await watcher.routeWebSocket(/\/app\//, (socket) => {
    socket.connectToServer().onMessage((frame) => {
      if (/subscription_succeeded.*room-/.test(String(frame))) deliver = (late) => socket.send(late);
      if (String(frame).includes('"event":"step"')) held.push(String(frame));
      else socket.send(frame);
    });
  });
  const { link } = await startGame(players);
  await visit(watcher, link);
  await expect.poll(() => deliver).toBeDefined();
  // Only pushes can move its board from here on.
  await watcher.route('**/api/v1/matches/**', (route) => route.abort());
  await clickMoves(players, 'e6f4e3f6g5');
  await expect.poll(() => held.length).toBe(5);

  for (const [seq, last] of [
    [2, 'f4'],
    [1, 'f4'],
    [2, 'f4'],
    [5, 'g5'],
    [3, 'g5'],
    [5, 'g5'],
  ] as const) {
    deliver!(held[seq - 1]!);
    await watcher.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    await expect(cell(watcher, last)).toHaveAccessibleName(/last move/);
  }
});

test('the clocks shown do not trust the device’s date', async ({ person }) => {
  const players: [Page, Page] = [await person(), await person()];
  for (const [index, page] of players.entries()) {
    await page.addInitScript(
      (skew) => {
        const { now } = Date;
        Date.now = () => now() + skew;
      },
      index === 0 ? 600_000 : -600_000,
    );
  }
  const { names } = await startGame(players, 'Reversi', { Clock: 'Minutes', 'Minutes each': '5' });
  for (const page of players) {
    await expect(playerBar(page, names[0]).getByRole('timer')).toHaveText(/^4:[0-5]\d$/);
    await expect(playerBar(page, names[1]).getByRole('timer')).toHaveText('5:00');
  }
});

test('a weak connection shows beside its player’s name', async ({ person, site }) => {
  const page = await person(PHONE);
  const table = await seat(page, site.url, { clock: { initialSeconds: 60 } });
  const [, far] = table.players;
  const { sentAt } = await far.ok('POST', '/realtime/ping');
  await far.ok('POST', '/realtime/ping', { sentAt: sentAt - 400 });
  await playMoves(table, 'e6f4');
  await visit(page, table.path);
  const { user } = await far.ok('GET', '/me');
  await expect(playerBar(page, user.name).getByRole('note', { name: 'Weak connection' })).toBeVisible();
});

test('the wait after an outage is told for as long as it lasts', async ({ person, site }) => {
  const page = await person(PHONE);
  const { path, matchId } = await seat(page, site.url, { clock: { initialSeconds: 600 } });
  await page.clock.install();
  // Only the first read gets through, so no later one can end the wait.
  const read = `**/api/v1/matches/${matchId}`;
  await page.route(read, () => undefined);
  await page.route(
    read,
    async (route) => {
      const json = await (await route.fetch()).json();
      json.match.clock.pausedMs = 60_000;
      await route.fulfill({ json });
    },
    { times: 1 },
  );
  await visit(page, path);
  await expect(status(page)).toContainText('The clocks wait');
  await page.clock.fastForward(61_000);
  await expect(status(page)).toHaveText(/^Your move(?!.*The clocks wait)/);
});
