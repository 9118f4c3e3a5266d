import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './fixtures';
import { button, clickMoves, openRoom, playerBar, status, surrender, visit } from './steps';

test('the lobby follows a room from open to live to closed, with its names as text', async ({ person }) => {
  const [owner, visitor, onlooker] = [await person(), await person(PHONE), await person()];
  for (const page of [owner, visitor, onlooker]) await visit(page);
  const name = '<b>黑白</b> & 🦦';
  const row = (page: typeof owner, list: string) =>
    page.getByRole('region', { name: list }).getByRole('listitem').filter({ hasText: name });

  await openRoom(owner, 'Reversi', { 'First move': 'Me' });
  await button(owner, /change your name/).click();
  await owner.getByRole('dialog').getByRole('textbox').fill(name);
  await owner.keyboard.press('Enter');
  await expect(row(onlooker, 'Open rooms')).toContainText('8×8 · No clock · Rated');

  await button(row(visitor, 'Open rooms'), 'Join').tap();
  for (const page of [owner, visitor]) await button(page, 'I’m ready').click();
  await expect(row(onlooker, 'Open rooms')).toHaveCount(0);
  await row(onlooker, 'Live games').getByRole('link', { name: 'Watch' }).click();

  await clickMoves([owner, visitor], 'e6f4');
  await surrender(owner);
  await expect(status(onlooker)).toContainText(`${name} surrendered.`);
  await button(owner, 'Leave').click();
  await expect(playerBar(visitor, name)).toContainText('Left the seat');
  await button(visitor, 'Leave').click();
  await expect(onlooker.getByRole('heading', { name: 'This room has closed' })).toBeVisible();
  await expect(status(onlooker)).toContainText(`${name} surrendered.`);
});

test('a taken name is refused with its reason', async ({ person }) => {
  const [first, second] = [await person(), await person()];
  const taken = await visit(first);
  await visit(second);
  await button(second, /change your name/).click();
  await second.getByRole('dialog').getByRole('textbox').fill(taken.toUpperCase());
  await button(second, 'Save').click();
  await expect(second.getByRole('dialog').getByRole('alert')).toContainText('is taken');
});

test('the invitation is copied on plain HTTP, where there is no clipboard API', async ({ person, site }) => {
  const page = await person();
  await visit(page, site.url.replace('127.0.0.1', 'parlor.test'));
  const link = await openRoom(page, 'Reversi');
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();

  await page.setContent('<input>');
  await page.getByRole('textbox').press('ControlOrMeta+V');
  await expect(page.getByRole('textbox')).toHaveValue(link);
});

test('going in and out of a room twenty times keeps one socket, one subscription and one sound a move', async ({
  person,
}) => {
  const page = await person();
  let sockets = 0;
  const subscriptions: Record<string, number> = {};
  page.on('websocket', (socket) => {
    sockets++;
    socket.on('framesent', ({ payload }) => {
      const { event, data } = JSON.parse(String(payload));
      subscriptions[data.channel] =
        (subscriptions[data.channel] ?? 0) + (event === 'pusher:subscribe' ? 1 : -1);
    });
  });
  await visit(page);
  const link = await openRoom(page, 'Reversi', { 'First move': 'Me' });
  const channel = `room-${link.split('/').at(-1)}`;
  await expect.poll(() => subscriptions[channel]).toBe(1);
  const opened = sockets;
  for (let round = 0; round < 20; round++) {
    await page.getByRole('link', { name: 'Parlor' }).click();
    await page.getByRole('link', { name: 'Return' }).click();
    await expect(button(page, 'I’m ready')).toBeVisible();
  }
  await expect.poll(() => [sockets, subscriptions[channel]]).toEqual([opened, 1]);

  const newcomer = await person();
  await visit(newcomer, link);
  await button(newcomer, 'Take the seat').click();
  const players: [Page, Page] = [page, newcomer];
  for (const player of players) await button(player, 'I’m ready').click();
  await clickMoves(players, 'e6f4');
  // The inbox's chime is a tune, and a disc's sound has noise in it.
  for (const player of players) {
    await player.evaluate(() => {
      const { start } = AudioBufferSourceNode.prototype;
      const heard = Object.assign(window, { noises: 0 });
      AudioBufferSourceNode.prototype.start = function (...args) {
        heard.noises++;
        start.apply(this, args);
      };
    });
  }
  await clickMoves(players, 'e3f6');
  const noises = () => Promise.all(players.map((player) => player.evaluate('noises')));
  await expect.poll(noises).toEqual([2, 2]);
});

test('a link to no room says so', async ({ person }) => {
  const page = await person();
  expect((await page.goto('/rooms/nowhere'))!.status()).toBe(404);
  await expect(page.getByRole('main')).toContainText('This room has closed, or never existed.');
  await page.getByRole('link', { name: 'To the lobby' }).click();
  await expect(page).toHaveURL('/');
});
