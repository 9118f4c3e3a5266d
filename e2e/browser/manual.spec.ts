import { expect, PHONE, test } from './fixtures';

test('the manual’s index fits a phone, and keys lead to a page and back', async ({ person }) => {
  const page = await person(PHONE);
  const title = page.getByRole('heading', { level: 1 });
  async function followFirstLink() {
    await page.getByRole('link', { name: /^Skip/ }).press('Enter');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  }

  await page.goto('/docs');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await followFirstLink();
  await expect(title).toHaveText('Playing');
  await followFirstLink();
  await expect(title).toHaveText('Manual');
});
