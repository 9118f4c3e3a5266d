import fs from 'node:fs';
import { PASSWORD } from '../support/api-client';
import { linkIn } from '../support/smtp';
import { fillSignIn, launchWithMail, ownName, pick } from './account-steps';
import { expect, PHONE, test, type Person } from './fixtures';
import { button, status, visit } from './steps';

// They share one server.
test.describe.configure({ mode: 'default' });
let own: Awaited<ReturnType<typeof launchWithMail>>;
test.beforeAll(async () => void (own = await launchWithMail()));
test.afterAll(() => own.stop());

const NAME = '<b>Zoë</b> 王 🎲';
const phoneOf = (person: Person) => person({ ...PHONE, baseURL: own.url });

test('a password is reset through real mail, by a link that then says it is dead', async ({ person }) => {
  const [page, email] = [await phoneOf(person), 'zoe@example.org'];
  const member = await own.confirmed(email, { name: NAME, email: ' Zoe@Example.org ' });
  const challenger = await own.api.guest('Eve\r\nBcc: e@example.org 李');
  await challenger.ok('POST', '/challenges', { name: NAME, game: 'reversi' });
  expect(await own.mail(email, /challenges/)).toMatchObject({
    subject: 'Eve Bcc: e@example.org 李 challenges you to Reversi',
    recipients: [email],
  });

  await page.goto('/sign-in');
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await expect(button(page, 'Mail me a link')).toBeVisible();
  await page.waitForLoadState('networkidle');
  await page.getByLabel('Name or email').fill(email);
  await button(page, 'Mail me a link').click();
  await expect(status(page)).toContainText('at most three an hour');
  const link = linkIn(await own.mail(email, /^Reset/), 'reset');
  await page.goto(link, { waitUntil: 'networkidle' });
  await page.getByLabel('New password').fill('a better password');
  await button(page, 'Save and sign in').click();
  await expect(ownName(page)).toHaveText(NAME);
  expect((await member.send('GET', '/me')).status).toBe(401);

  await page.goto(link);
  await expect(page.getByRole('heading')).toHaveText('That link no longer works');
  await expect(page.getByLabel('New password')).toHaveCount(0);
});

test('a mail’s link signs its reader in by address, and settings say what is true', async ({ person }) => {
  const [page, old, email] = [await phoneOf(person), 'ann@example.org', 'ann@example.net'];
  const [member, rival] = [await own.confirmed(old), await own.api.register()];
  await rival.ok('POST', '/challenges', { name: member.user!.name, game: 'reversi' });
  const link = /http\S+/.exec((await own.mail(old, /challenges/)).text!)![0];

  await page.goto(link);
  await expect(page.getByRole('main')).toContainText('Sign in to open the link from your mail.');
  await fillSignIn(page, rival.user!.name);
  await expect(ownName(page)).toHaveText(rival.user!.name);
  await page.goto(link);
  await expect(page.getByRole('main')).toContainText('that mail was for another account');
  await fillSignIn(page, 'Ann@Example.org');
  await expect(button(page, 'Accept')).toBeVisible();

  await pick(page, 'Settings');
  const section = page.getByRole('region', { name: 'Email' });
  await Promise.all([
    page.waitForResponse('**/me/account'),
    page.getByRole('switch', { name: 'Notify me by email' }).click(),
  ]);
  await section.getByLabel('Address').fill(email);
  await section.getByLabel('Current password').fill(PASSWORD);
  await button(section, 'Save address').click();
  await expect(section).toContainText(`Until then your address stays ${old}`);
  await own.mail(old, /about to change/);

  for (let count = 0; count < 3; count++) {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByText('Download my data').click(),
    ]);
    expect(file.suggestedFilename()).toBe('parlor.json');
    expect(JSON.parse(fs.readFileSync(await file.path(), 'utf8')).account.pendingEmail).toBe(email);
  }
  await page.getByText('Download my data').click();
  await expect(page.getByText(/too many in a short time/)).toBeVisible();

  const confirmation = await own.mail(email, /^Confirm/);
  const verify = linkIn(confirmation, 'verify');
  expect((await fetch(verify, { method: 'POST' })).status).toBe(401);
  expect((await fetch(`${verify}?page`, { method: 'POST' })).url).toBe(verify.replace('/api', ''));
  await page.goto('about:blank');
  await page.context().clearCookies();
  await page.goto(verify);
  await expect(page.getByRole('heading')).toHaveText('Sign in to confirm this address');
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
  await expect(page).toHaveURL(/sign-in/);
  await fillSignIn(page, old);
  await button(page, 'Confirm my address').click();
  await expect(page.getByRole('main')).toContainText('Mail about your games is off');
  await own.mail(old, /has changed/);

  await page.goto(linkIn(confirmation, 'unsubscribe'));
  await button(page, 'Unsubscribe').click();
  await expect(page.getByRole('heading')).toHaveText('You are unsubscribed');
  await page.goto(linkIn(confirmation, 'unsubscribe'));
  await button(page, 'Allow mail again').click();
  await expect(page.getByRole('heading')).toHaveText('Parlor may mail you again');
});

test('GitHub registers a guest, signs another in, and swaps no account for another', async ({ person }) => {
  const page = await phoneOf(person);
  let guestName;
  for (let visits = 0; visits < 2; visits++) {
    const name = await visit(page, '/register?next=/leaderboards');
    guestName ??= name;
    await button(page, 'Continue with GitHub').click();
    await expect(page).toHaveURL('/leaderboards');
    await expect(ownName(page)).toHaveText(guestName);
    await page.goto('about:blank');
    await page.context().clearCookies();
  }
  expect((await own.api.ok('GET', `/players/${guestName}`)).player.kind).toBe('member');

  const { name } = (await own.api.register()).user!;
  await page.goto('/settings');
  await fillSignIn(page, name);
  await expect(page).toHaveURL('/settings');
  await page.waitForLoadState('networkidle');
  await button(page, 'Continue with GitHub').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('connected to another account here');
  await expect(ownName(page)).toHaveText(name);
});
