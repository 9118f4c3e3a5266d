import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './fixtures';
import {
  button,
  cell,
  clickMoves,
  openRoom,
  playerBar,
  seat,
  startGame,
  status,
  listening,
  visit,
} from './steps';

async function say(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText(text);
}

test('quick play pairs two with one tap each', async ({ person }) => {
  const pages = [await person(), await person(PHONE)];
  const names = [await visit(pages[0]!), await visit(pages[1]!)];
  for (const page of pages)
    await button(page.getByRole('region', { name: 'Battleship', exact: true }), 'Quick play').click();
  for (const page of pages)
    for (const name of names) await expect(playerBar(page, name).getByRole('timer')).toBeVisible();
});

test('a challenge is declined, then accepted, and a turn shows in the tab, the bell and the list', async ({
  person,
}) => {
  const [from, to] = [await person(), await person(PHONE)];
  // The toast of a refusal comes by push alone.
  const [fromName] = await Promise.all([visit(from), listening(from)]);
  const toName = await visit(to);
  async function challenge() {
    await button(from, 'Challenge by name').click();
    await from.getByLabel('Their name').fill(toName);
    await from.getByRole('radio', { name: 'Opponent', exact: true }).check();
    await button(from, 'Send challenge').click();
    await expect(to).toHaveTitle(`(1) ${fromName} challenges you to Reversi`);
  }

  await challenge();
  await button(to, 'Decline').tap();
  await expect(from.getByText(`${toName} declined your challenge.`)).toBeVisible();
  await expect(to).toHaveTitle('Parlor');
  await challenge();
  await button(to, 'Accept').tap();

  await expect(status(from)).toContainText(`${toName} to move`);
  await expect(button(from, 'Notifications')).toBeVisible();
  await from.getByRole('link', { name: 'Parlor' }).click();
  await expect(from.getByRole('link', { name: 'Return' })).toBeVisible();
  await cell(to, 'e6').tap();
  await expect(from).toHaveTitle(/^\(\d\) Your turn at Reversi against/);
  await expect(from.getByRole('region', { name: 'Your games' }).getByRole('link').last()).toHaveText(
    'Your move',
  );

  await button(from, /^Notifications, \d unread$/).click();
  await from.getByRole('link', { name: /Your turn at Reversi/ }).click();
  await expect(status(from)).toContainText('Your move');
  await expect(from).toHaveTitle('Reversi · Parlor');
});

test('the owner changes the settings, and people move between seat and audience', async ({ person }) => {
  const [owner, visitor] = [await person(PHONE), await person()];
  await visit(owner);
  const name = await visit(visitor, await openRoom(owner, 'Reversi'));
  await expect(owner.getByText('1 watching')).toBeVisible();
  await button(visitor, 'Take the seat').click();
  await button(visitor, 'I’m ready').click();
  await expect(owner.getByText('Ready', { exact: true })).toBeVisible();

  await button(owner, 'Settings').tap();
  for (const choice of ['10×10', 'Days a move', 'Last loser'])
    await owner.getByRole('radio', { name: choice }).check();
  await button(owner, 'Save').tap();
  await expect(visitor.getByText('10×10 · 3 days a move')).toBeVisible();
  await expect(button(visitor, 'I’m ready')).toBeVisible();

  await button(visitor, 'Watch instead').click();
  await button(visitor, 'Take the seat').click();
  await button(owner, `Remove ${name}`).tap();
  await button(owner.getByRole('dialog'), 'Remove').tap();
  await expect(visitor.getByText('removed you from this room')).toBeVisible();
});

test('chat stays text, the audience’s waits for the end, and leaving asks first', async ({ person }) => {
  const [black, white, fan] = [await person(), await person(PHONE), await person()];
  const { link, names } = await startGame([black, white]);
  const fanName = await visit(fan, link);
  await expect(black.getByText('1 watching')).toBeVisible();
  await clickMoves([black, white], 'e6f4');
  for (const page of [black, fan]) await button(page, /^Chat/).click();

  await say(fan, 'try the corner');
  await say(black, '<b>好棋</b> 🦦');
  await expect(fan.getByRole('log')).toContainText(`${names[0]} <b>好棋</b> 🦦`);
  await expect(button(white, 'Chat (1)')).toBeVisible();
  await expect(black.getByRole('log')).not.toContainText('corner');

  await button(white, 'Surrender').tap();
  await button(white, 'Surrender and leave the room').tap();
  await expect(status(black)).toContainText('You win!');
  await expect(black.getByRole('log')).toContainText('try the corner');

  await button(black.getByRole('log'), fanName).click();
  await button(black, 'Apply').click();
  await expect(black.getByRole('log')).not.toContainText('corner');
});

test('a heartbeat leaves the chat to the socket, and a wake fetches it again', async ({ person, site }) => {
  const page = await person();
  const { path, players } = await seat(page, site.url);
  await page.clock.install();
  await visit(page, path);
  await button(page, /^Chat/).click();
  await page.waitForLoadState('networkidle');
  await players[1].ok('POST', `${path}/chat`, { text: 'hello' });
  await expect(page.getByRole('log')).toContainText('hello');

  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url().split('/').at(-1)!));
  for (let beat = 0; beat < 2; beat++) {
    await Promise.all([page.waitForResponse('**/company'), page.clock.fastForward(15_000)]);
  }
  expect(asked).not.toContain('chat');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => asked).toContain('chat');
});
