import type { Page } from '@playwright/test';
import { throwHand } from '../support/fleets';
import { expect, PHONE, test } from './fixtures';
import { button, cell, clientOf, openCells, playerBar, status, surrender, tapTwice, visit } from './steps';

const HINT = /^Hint/;

async function playComputer(page: Page, game: string, level = 2) {
  await visit(page);
  await button(page.getByRole('region', { name: game, exact: true }), 'Play the computer').tap();
  await expect(playerBar(page, 'Computer')).toContainText(`Level ${level}`);
}

test('Reversi against the computer is one tap away, with one sound a move until muted', async ({
  person,
}) => {
  const page = await person(PHONE);
  let sounds = 0;
  await page.exposeFunction('heard', () => sounds++);
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      void (window as any).heard();
      start.call(this, when);
    };
  });
  await playComputer(page, 'Reversi', 1.3);
  await cell(page, 'e6').tap();
  await expect(status(page)).toContainText('Computer played');
  await expect.poll(() => sounds).toBe(2);

  await button(page, 'Sound').tap();
  await openCells(page).first().tap();
  await expect(page.getByRole('group', { name: 'Moves' }).getByRole('img')).toHaveCount(4);
  expect(sounds).toBe(2);
});

test('the computer’s pause is not told as an outage', async ({ person, site }) => {
  const page = await person(PHONE);
  const player = await clientOf(page, site.url);
  const settings = { game: 'reversi', ai: 1, first: 'owner', clock: { initialSeconds: 600 } };
  const { room } = await player.ok('POST', '/rooms', settings);
  await player.ok('POST', `/rooms/${room.id}/ready`, { ready: true });
  await visit(page, `/rooms/${room.id}`);
  await cell(page, 'e6').tap();
  await expect(status(page)).toContainText('Computer played');
  expect(await status(page).textContent()).not.toContain('The clocks wait');
});

test('a hint stops the climb, a loss offers the level below, and a win the one above', async ({
  person,
  site,
}) => {
  const page = await person(PHONE);
  await playComputer(page, 'Reversi', 1.3);
  await expect(page.getByText('Win with no hint or takeback to climb')).toBeVisible();
  await button(page, HINT).tap();
  await page.getByRole('button', { name: /, hint$/ }).tap();
  await expect(status(page)).toContainText('Computer played');
  await expect(page.getByRole('button', { name: /, hint$/ })).toHaveCount(0);
  await visit(page, page.url());
  await expect(page.getByText('A win with a hint does not climb the ladder.')).toBeVisible();
  await surrender(page);
  await button(page, 'Try level 1').tap();
  await expect(playerBar(page, 'Computer')).toContainText(/Level 1(?!\.)/);

  // Level 1 throws at random, so one of a few single rounds is won.
  const me = await clientOf(page, site.url);
  const { room } = await me.ok('POST', '/rooms', {
    game: 'rps',
    ai: 1,
    options: { bestOf: 1 },
    first: 'owner',
  });
  for (let winner = 1; winner !== 0;) {
    const { matchId } = (await me.ok('POST', `/rooms/${room.id}/ready`)).room;
    let { match } = await me.ok('GET', `/matches/${matchId}`);
    while (match.status === 'playing')
      match = match.toAct.includes(0)
        ? await me.act(matchId, throwHand('rock'))
        : (await me.ok('GET', `/matches/${matchId}?after=${match.seq}`)).match;
    ({ winner } = match.result);
  }
  const name = await visit(page, `/rooms/${room.id}`);
  await expect(status(page)).toContainText('The rounds went 1 to 0.');
  await expect(page.getByText('You have beaten level 1.')).toBeVisible();
  await button(page, 'Go up to level 2').tap();
  await expect(playerBar(page, 'Computer')).toContainText('Level 2');

  await visit(page, `/players/${name}?game=rps`);
  await expect(page.getByRole('region', { name: 'Record' })).toContainText('Won0Lost0');
  await expect(page.getByRole('region', { name: 'Against the computer' })).toContainText(
    '1 of 5 levels beaten',
  );
});

test('Battleship against the computer starts from a shuffled fleet', async ({ person }) => {
  const page = await person(PHONE);
  await playComputer(page, 'Battleship');
  await button(page, 'Shuffle').tap();
  await button(page, 'Set sail').tap();
  await button(page, HINT).tap();
  await tapTwice(page.getByRole('button', { name: /, hint$/ }));
  await expect(status(page)).toContainText('Computer fired at');
});

test('rock-paper-scissors against the computer goes straight to the reveal', async ({ person }) => {
  const page = await person(PHONE);
  await playComputer(page, 'Rock paper scissors');
  await button(page, HINT).tap();
  await expect(status(page)).toContainText(/Hint: try (rock|paper|scissors)/);
  await button(page, 'Rock').tap();
  await expect(status(page)).toContainText(/round 1/i);
});

test('each game has an illustrated rules page', async ({ person }) => {
  const page = await person(PHONE);
  for (const game of ['Reversi', 'Battleship', 'Rock paper scissors']) {
    await visit(page);
    await page.getByRole('region', { name: game, exact: true }).getByRole('link', { name: 'Rules' }).tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`How to play ${game}`);
    await expect(page.getByRole('main').locator('section:has(svg, [data-side]):has(h2)')).toHaveCount(3);
  }
});
