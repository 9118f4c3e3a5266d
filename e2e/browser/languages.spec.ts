import { Client, PASSWORD } from '../support/api-client';
import { fillSignIn } from './account-steps';
import { expect, PHONE, test } from './fixtures';
import { clientOf, menuButton } from './steps';

test('the language follows the browser until it is switched, and then follows the account', async ({
  person,
  site,
}) => {
  const { name } = (await new Client(site.url).register()).user!;
  const page = await person({ ...PHONE, locale: 'zh-HK' });
  await page.goto('/sign-in');
  await expect(page).toHaveTitle('登入 · Parlor');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-TW');

  async function signIn(password: string) {
    await page.locator('[name=name]').fill(name);
    await page.locator('[name=password]').fill(password);
    await page.keyboard.press('Enter');
  }
  await signIn('not the password');
  await expect(page.getByText('名稱或密碼不正確。')).toBeVisible();
  await signIn(PASSWORD);
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');

  await menuButton(page).click();
  await page.getByRole('button', { name: '繁體中文' }).click();
  await expect(menuButton(page)).toHaveAccessibleName('選單');
  await page.goto('/rules/reversi');
  await expect(page).toHaveTitle('黑白棋怎麼玩 · Parlor');
});

test('an account keeps its language in a browser that others have used, unless a guest has just switched', async ({
  person,
  site,
}) => {
  const english = await new Client(site.url).register();
  const chinese = await new Client(site.url, { 'accept-language': 'zh-TW' }).register();
  const page = await person(PHONE);
  async function expectLanguage({ user }: Client, language: string) {
    await page.goto('/sign-in?user=another&next=/rules/rps');
    await fillSignIn(page, user!.name);
    await expect(page).toHaveURL('/rules/rps');
    await expect(page.locator('html')).toHaveAttribute('lang', language);
  }
  await expectLanguage(english, 'en');
  await expectLanguage(chinese, 'zh-TW');
  await page.request.put('/api/v1/language', { data: { locale: 'zh-TW' } });
  await expectLanguage(english, 'en');

  await page.goto('about:blank');
  await page.context().clearCookies();
  await clientOf(page, site.url);
  await page.request.put('/api/v1/language', { data: { locale: 'en' } });
  await expectLanguage(chinese, 'en');
});
