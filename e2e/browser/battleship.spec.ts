import type { Page } from '@playwright/test';
import type { Placement } from '../../lib/games/battleship/ships';
import { cellPoint } from '../../lib/games/cell';
import { cellsOfFleet, FLEET } from '../support/fleets';
import { expect, PHONE, test } from './fixtures';
import { button, cell, playerBar, secondDevice, startGame, status, tapTwice, visit } from './steps';

const ship = (page: Page, name: string) => page.getByRole('button', { name: new RegExp(`^${name} at`, 'i') });
const ownShips = (page: Page) => page.getByRole('img', { name: 'Your fleet' }).locator('[data-ship]');

async function berth(page: Page, name: string) {
  const [, at, direction] = /at (\w+), (\w+)/.exec((await ship(page, name).getAttribute('aria-label'))!)!;
  return { ...cellPoint(at!), vertical: direction === 'down' };
}

/** The middle of a ship's first cell on the screen, once it has come to rest, and the size of a cell. */
async function grip(page: Page, name: string) {
  const { x, y, width, height } = (await ship(page, name).boundingBox())!;
  const size = Math.min(width, height);
  return { x: x + size / 2, y: y + size / 2, size };
}

async function placeByKeys(page: Page, { ship: name, cell: target }: Placement) {
  await ship(page, name).focus();
  if ((await berth(page, name)).vertical) await page.keyboard.press('r');
  const [from, to] = [await berth(page, name), cellPoint(target)];
  for (let i = 0; i < from.column; i++) await page.keyboard.press('ArrowLeft');
  for (let i = 0; i < Math.abs(to.row - from.row); i++)
    await page.keyboard.press(to.row < from.row ? 'ArrowUp' : 'ArrowDown');
}

test('two place fleets by mouse, touch and keys, and fight to the end while a third watches', async ({
  person,
}) => {
  const [desktop, phone, spectator] = [await person(), await person(PHONE), await person()];
  const { link, names } = await startGame([desktop, phone], 'Battleship');
  await visit(spectator, link);
  for (const page of [desktop, phone]) for (const placement of FLEET) await placeByKeys(page, placement);

  await visit(desktop, link);
  await expect(ship(desktop, 'carrier')).toHaveAccessibleName('Carrier at a1, across');

  await test.step('a bad spot says why before the ship is dropped', async () => {
    const { x, y, size } = await grip(desktop, 'destroyer');
    await desktop.mouse.move(x, y);
    await desktop.mouse.down();
    await desktop.mouse.move(x, y - 2 * size, { steps: 4 });
    await expect(desktop.getByText('The destroyer overlaps another ship.')).toBeVisible();
    await expect(button(desktop, 'Set sail')).toBeDisabled();
    await desktop.mouse.move(x + 6 * size, y, { steps: 4 });
    await desktop.mouse.up();
    await expect(ship(desktop, 'destroyer')).toHaveAccessibleName('Destroyer at g9, across');
    await button(desktop, 'Set sail').click();
  });

  await test.step('a finger drags and turns, and the opponent’s push disturbs nothing', async () => {
    await expect(playerBar(phone, names[0])).toHaveAttribute('aria-current', 'false');
    const { x, y, size } = await grip(phone, 'destroyer');
    const touch = await phone.context().newCDPSession(phone);
    for (const [type, right] of [
      ['touchStart', 0],
      ['touchMove', 3],
      ['touchMove', 8],
      ['touchEnd'],
    ] as const) {
      await touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: right === undefined ? [] : [{ x: x + right * size, y }],
      });
    }
    await expect(ship(phone, 'destroyer')).toHaveAccessibleName('Destroyer at i9, across');
    await phone.touchscreen.tap(x + 8 * size, y);
    await expect(ship(phone, 'destroyer')).toHaveAccessibleName('Destroyer at i9, down');

    await test.step('a tap on the sea moves the ship too, for those who cannot drag', async () => {
      for (const [row, berth] of [
        [5, 'i6'],
        [8, 'i9'],
      ] as const) {
        await phone.touchscreen.tap(x + 8 * size, y + (row - 8) * size);
        await expect(ship(phone, 'destroyer')).toHaveAccessibleName(`Destroyer at ${berth}, down`);
      }
    });
    await button(phone, 'Set sail').click();
  });

  const targets = ['i9', 'i10', ...cellsOfFleet(FLEET.slice(0, 4))];
  const misses = [2, 4].flatMap((row) => [...'abcdefghij'].map((column) => `${column}${row}`));
  for (const [index, target] of targets.entries()) {
    await cell(desktop, target).click();
    await expect(ownShips(phone)).toHaveCount(5);
    if (index === 0) {
      await expect(status(spectator)).toContainText(`${names[0]} fired at i9: hit!`);
      await expect(spectator.getByRole('main').locator('[data-ship]')).toHaveCount(0);
    }
    if (index === 1) {
      await expect(status(phone)).toContainText('sank the destroyer at i10!');
      await expect(desktop.getByRole('list', { name: `${names[1]}’s fleet` })).toContainText('Destroyersunk');
      await expect(spectator.getByRole('main').locator('[data-ship]')).toHaveCount(1);
      await visit(phone, link);
      for (const page of [phone, await secondDevice(phone, person, link)])
        await expect(ownShips(page)).toHaveCount(5);
    }
    if (target !== targets.at(-1)) await tapTwice(cell(phone, misses[index]!));
  }

  await expect(status(desktop)).toContainText('You win!');
  await expect(status(phone)).toContainText('Your whole fleet is sunk.');
  await expect(playerBar(spectator, names[0])).toContainText('1520 +20');
  for (const page of [desktop, phone, spectator])
    await expect(page.getByRole('main').locator('[data-ship]')).toHaveCount(10);
});
