import { expect, PHONE, test } from './fixtures';
import { button, clickMoves, startGame, status, visit } from './steps';

test('only closing both tabs starts the countdown, and then the win can be claimed', async ({ person }) => {
  test.slow();
  const [black, white] = [await person(), await person(PHONE)];
  const { link, names } = await startGame([black, white], 'Reversi', {
    Clock: 'Minutes',
    'Minutes each': '30',
  });
  await clickMoves([black, white], 'e6f4');
  // A page with no room on it keeps only its socket, and makes no requests.
  const secondTab = await black.context().newPage();
  await visit(secondTab, '/rules/reversi');
  await black.close();

  const { room } = await (await white.request.get(`/api/v1${new URL(link).pathname}`)).json();
  await white.waitForTimeout(35_000);
  expect((await (await white.request.get(`/api/v1/matches/${room.matchId}/claim`)).json()).claim.isAway).toBe(
    false,
  );

  await secondTab.close();
  await expect(white.getByText(`${names[0]} has lost their connection`)).toBeVisible({ timeout: 60_000 });
  await button(white, 'Claim the win').tap({ timeout: 90_000 });
  await expect(status(white)).toContainText(`${names[0]} abandoned the game.`);
});
