import type { Page } from '@playwright/test';
import { fire, FLEET, placeShips, throwHand } from '../support/fleets';
import { cellsOf, place, WIPE_OUT } from '../support/transcripts';
import { DESKTOP, expect, test } from './fixtures';
import { button, cell, seat, status, visit } from './steps';

const focused = (page: Page) => page.locator(':focus');

/** Presses a key until the focus is on something of this name. */
async function pressUntil(page: Page, key: string, name: RegExp) {
  for (let presses = 0; presses < 30; presses++) {
    await page.keyboard.press(key);
    const label = await page.evaluate(
      () => document.activeElement!.ariaLabel ?? document.activeElement!.textContent,
    );
    if (name.test(label)) return;
  }
  throw new Error(`${key} never reached ${name}`);
}

test('Reversi is played to the end by keys, and each move is announced', async ({ person, site }) => {
  const page = await person();
  const { path, players, matchId } = await seat(page, site.url);
  await visit(page, path);
  await expect(focused(page)).toHaveAccessibleDescription('Your move Black moves first.');
  for (const key of ['Tab', 'Enter', 'ArrowDown', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(focused(page)).toHaveAccessibleName('f5, legal move');

  for (const [index, name] of cellsOf(WIPE_OUT).entries()) {
    if (index % 2 === 1) await players[1].act(matchId, place(name));
    else {
      await pressUntil(page, 'PageDown', new RegExp(`^${name},`));
      await page.keyboard.press('Enter');
    }
    await expect(status(page)).toContainText(`played ${name}. Black`);
  }
  await expect(status(page)).toContainText('You win!You played c5. Black 13, white 0.');
  await expect(button(page, 'Rematch')).toBeVisible();
  await pressUntil(page, 'Tab', /^Rematch$/);
});

test('Battleship is played by keys, and tells where ships lie and are hit', async ({ person, site }) => {
  const page = await person();
  const { path, players, matchId } = await seat(page, site.url, { game: 'battleship' });
  await players[1].act(matchId, placeShips(FLEET));
  await visit(page, path);
  await expect(button(page, 'Set sail')).toBeVisible();
  await pressUntil(page, 'Tab', /^Carrier at/);
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('[aria-live]', { hasText: 'Carrier at' })).toHaveText(
    (await focused(page).getAttribute('aria-label'))!,
  );
  for (const name of [/^Shuffle$/, /^Set sail$/]) {
    await pressUntil(page, 'Tab', name);
    await page.keyboard.press('Enter');
  }

  await expect(focused(page)).toHaveAccessibleDescription('Your move Both fleets are at sea.');
  for (const key of ['Tab', 'Home', 'Enter']) await page.keyboard.press(key);
  await expect(status(page)).toContainText('You fired at a5: hit!');
  await expect(focused(page)).toHaveAccessibleName('a5, hit');
  const [carrier] = (await players[0].match(matchId)).view.fleet;
  await players[1].act(matchId, fire(carrier.cell));
  await expect(status(page)).toContainText(`fired at ${carrier.cell}: hit!`);
  await expect(page.getByRole('img', { name: 'Your fleet' })).toHaveAccessibleDescription(
    new RegExp(`at ${carrier.cell}, .*Hit at: ${carrier.cell}$`),
  );
});

test('a round of throws is announced, the letter keys can be turned off, and low time is told', async ({
  person,
  site,
}) => {
  const page = await person();
  const { path, players, matchId } = await seat(page, site.url, {
    game: 'rps',
    clock: { initialSeconds: 600 },
  });
  await players[1].act(matchId, throwHand('scissors'));
  await visit(page, '/settings');
  await page.getByRole('switch', { name: 'Throw with the keys' }).uncheck();
  await page.clock.install();
  await visit(page, path);
  for (const key of ['p', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(status(page)).toContainText('You took round 1. Rock against Scissors. The score is 1 to 0.');

  // A refetch would bring back the true time, and one may be on its way already.
  await page.route('**/api/v1/matches/*', (route) => route.abort());
  const warning = page.locator('[aria-live="assertive"]', { hasText: 'under 20 seconds left' });
  await expect(async () => {
    await page.clock.fastForward(585_000);
    await expect(warning).toHaveCount(1, { timeout: 2000 });
  }).toPass({ timeout: 20_000 });
});

test('nothing moves for those who ask for less motion', async ({ person, site }) => {
  for (const reducedMotion of ['no-preference', 'reduce'] as const) {
    const page = await person({ ...DESKTOP, reducedMotion });
    await visit(page, (await seat(page, site.url)).path);
    await page.evaluate(() => {
      for (const event of ['animationstart', 'transitionrun'])
        addEventListener(event, () => (document.body.dataset.moved = 'yes'));
    });
    await cell(page, 'e6').click();
    await expect(status(page)).toContainText('You played e6');
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    expect(await page.locator('body').getAttribute('data-moved')).toBe(
      reducedMotion === 'reduce' ? null : 'yes',
    );
  }
});
