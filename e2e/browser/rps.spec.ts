import { expect, PHONE, test } from './fixtures';
import { button, playerBar, secondDevice, startGame, status, visit } from './steps';

test('two play best of three by keys and touch while a third watches', async ({ person }) => {
  const [desktop, phone, spectator] = [await person(), await person(PHONE), await person()];
  const { link, names } = await startGame([desktop, phone], 'Rock paper scissors');
  await visit(spectator, link);

  await button(phone, 'Scissors').tap();
  for (const page of [desktop, spectator]) {
    await expect(page.getByRole('figure').filter({ hasText: names[1] })).toContainText('Has thrown');
  }
  await visit(phone, link);
  for (const page of [phone, await secondDevice(phone, person, link)]) {
    await expect(button(page, 'Scissors')).toHaveAttribute('aria-pressed', 'true');
  }

  // Typing a name must not throw.
  await button(desktop, /change your name/).click();
  await desktop.keyboard.type('spp');
  await expect(desktop.getByRole('dialog')).toBeVisible();
  await desktop.keyboard.press('Escape');
  await expect(desktop.getByRole('dialog')).toHaveCount(0);
  await desktop.keyboard.press('r');
  await expect(spectator.getByText('Rock blunts scissors')).toBeVisible();

  for (const [key, hand, verdict] of [
    ['P', 'Paper', 'A tie'],
    ['s', 'Paper', 'Scissors cut paper'],
  ] as const) {
    await expect(button(desktop, 'Rock')).toBeEnabled();
    await desktop.keyboard.press(key);
    await button(phone, hand).tap();
    for (const page of [desktop, phone, spectator])
      await expect(page.getByText(verdict, { exact: true })).toBeVisible();
  }

  await expect(status(desktop)).toContainText('You win!');
  await expect(status(spectator)).toContainText(`${names[0]} wins`);
  await expect(playerBar(phone, names[1])).toContainText('1480 -20');
  await expect(spectator.getByRole('group', { name: 'Recent rounds' }).getByRole('listitem')).toHaveCount(3);
});
