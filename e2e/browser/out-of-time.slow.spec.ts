import { playMoves } from '../support/api-client';
import { expect, PHONE, test } from './fixtures';
import { button, seat, status, visit } from './steps';

test('with the opponent out of time, the flag says that you win', async ({ person, site }) => {
  const page = await person(PHONE);
  const table = await seat(page, site.url, { clock: { initialSeconds: 5, incrementSeconds: 8 } });
  await playMoves(table, 'e6f4e3');
  await visit(page, table.path);
  await button(page, 'End the game').tap();
  await expect(page.getByRole('dialog')).toContainText('Your opponent has run out of time, so you win');
  await button(page.getByRole('dialog'), 'End the game').tap();
  await expect(status(page)).toContainText('You win!');
});

test('an opponent who runs out before moving aborts the game at once', async ({ person, site }) => {
  const page = await person(PHONE);
  const table = await seat(page, site.url, { clock: { initialSeconds: 5, incrementSeconds: 600 } });
  await playMoves(table, 'e6');
  await visit(page, table.path);
  await expect(status(page)).toContainText('Game aborted');
});
