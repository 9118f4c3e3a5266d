import { createServer } from 'node:http';
import type { Page } from '@playwright/test';
import { listen } from '../../lib/server/api/http/listen';
import { launch } from '../../scripts/launch';
import { createScratch } from '../../scripts/scratch';
import { Client, PASSWORD, playMoves, startMatch } from '../support/api-client';
import { linkIn, startSmtp } from '../support/smtp';
import { DESKTOP, expect, PHONE, test } from './fixtures';
import { button, cell, clickMoves, startGame, status, surrender, visit } from './steps';

const NAME = '<b>Zoë</b> 王 🎲';
const ownName = (page: Page) => button(page, /change your name/);

async function pick(page: Page, item: string) {
  await button(page, 'Menu').click();
  await page.getByRole('navigation', { name: 'Menu' }).getByText(item).click();
}

async function signIn(page: Page, name: string, password: string) {
  await page.goto('/sign-in', { waitUntil: 'networkidle' });
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Sign in').click();
}

test('a guest plays, registers, signs in elsewhere, replays the game and signs out everywhere', async ({
  person,
}) => {
  const [phone, rival, desktop] = [await person(PHONE), await person(), await person()];
  const { names } = await startGame([phone, rival]);
  await clickMoves([phone, rival], 'e6f4e3');
  await surrender(rival);
  await expect(status(phone)).toContainText('You win');

  await pick(phone, 'Create an account');
  await phone.getByRole('textbox', { name: 'Name' }).fill(NAME);
  await phone.getByLabel('New password').fill(PASSWORD);
  await button(phone, 'Create an account').click();
  await expect(ownName(phone)).toHaveText(NAME);

  await signIn(desktop, NAME, 'not the password');
  await expect(desktop.getByText('That name and password do not match')).toBeVisible();
  await signIn(desktop, NAME.toUpperCase(), PASSWORD);
  await expect(ownName(desktop)).toHaveText(NAME);
  await pick(desktop, 'Your profile');
  await expect(desktop.getByRole('heading', { name: NAME })).toBeVisible();
  await expect(
    desktop.getByRole('img', { name: 'The rating went from 1500 to 1520 in 1 rated game' }),
  ).toBeVisible();

  await desktop.getByRole('link', { name: names[1] }).click();
  await expect(cell(desktop, 'e6')).toHaveAccessibleName(/empty/);
  await button(desktop, 'Step forward').click();
  await expect(cell(desktop, 'e6')).toHaveAccessibleName(/last move/);
  await desktop.keyboard.press('ArrowRight');
  await expect(cell(desktop, 'f4')).toHaveAccessibleName(/last move/);
  await button(desktop, 'To the end').click();
  await expect(status(desktop)).toContainText(`${NAME} wins`);

  await pick(desktop, 'Settings');
  await button(desktop, 'Sign out everywhere').click();
  for (const page of [desktop, phone]) await expect(page).toHaveURL(/\/sign-in$/);
});

test('a leaderboard changes as games end', async ({ person, site }) => {
  const [page, api] = [await person(PHONE), new Client(site.url)];
  await visit(page, '/leaderboards?kind=bot');
  await expect(page.getByText('Nobody has earned a place yet.')).toBeVisible();
  const bot = await api.register({ bot: true });
  for (let rivals = 0; rivals < 5; rivals++) {
    await playMoves(await startMatch(site.url, {}, [bot, await api.register()]), 'e6f4e3f6g5d6e7f5c5');
  }
  await expect(page.getByRole('row', { name: `1 ${bot.user!.name}` })).toContainText('BOT');
});

test('a password is reset through real mail, and GitHub signs a guest in', async ({ person }) => {
  const github = createServer((request, response) => {
    const { pathname, searchParams: query } = new URL(request.url!, 'http://github');
    if (pathname.endsWith('/authorize')) {
      response
        .writeHead(302, { location: `${query.get('redirect_uri')}?code=c&state=${query.get('state')}` })
        .end();
    } else {
      response.setHeader('content-type', 'application/json');
      response.end(
        JSON.stringify(pathname === '/api/v3/user' ? { id: 7 } : { access_token: 't', token_type: 'bearer' }),
      );
    }
  });
  const [smtp, scratch] = await Promise.all([startSmtp(), createScratch()]);
  const GITHUB_URL = `http://127.0.0.1:${await listen(github, '127.0.0.1', 0)}`;
  const server = await launch(scratch, {
    SMTP_URL: smtp.url,
    GITHUB_URL,
    GITHUB_ID: 'id',
    GITHUB_SECRET: 'secret',
  });
  try {
    const someone = () => person({ ...DESKTOP, baseURL: server.url });
    const [page, api, email] = [await someone(), new Client(server.url), 'zoe@example.org'];
    const mail = async (number: number) => {
      await expect.poll(() => smtp.to(email).length).toBe(number);
      return smtp.to(email).at(-1)!;
    };
    const member = await api.register({ name: NAME, email: ' Zoe@Example.org ' });
    await page.goto(linkIn(await mail(1), 'verify'));
    await button(page, 'Confirm my address').click();
    await expect(page.getByRole('heading', { name: 'Your address is confirmed' })).toBeVisible();

    const challenger = await api.guest('Eve\r\nBcc: e@example.org 李');
    await challenger.ok('POST', '/challenges', { name: NAME, game: 'reversi' });
    expect(await mail(2)).toMatchObject({
      subject: 'Eve Bcc: e@example.org 李 challenges you to Reversi',
      recipients: [email],
    });

    await page.goto('/sign-in');
    await page.getByRole('link', { name: 'Forgot your password?' }).click();
    await page.waitForLoadState('networkidle');
    await page.getByLabel('Name or email').fill(email);
    await button(page, 'Mail me a link').click();
    await page.goto(linkIn(await mail(3), 'reset'), { waitUntil: 'networkidle' });
    await page.getByLabel('New password').fill('a better password');
    await button(page, 'Save and sign in').click();
    await expect(ownName(page)).toHaveText(NAME);
    expect((await member.send('GET', '/me')).status).toBe(401);

    let guestName;
    for (const browser of [await someone(), await someone()]) {
      const name = await visit(browser, '/register');
      guestName ??= name;
      await button(browser, 'Continue with GitHub').click();
      await expect(browser).toHaveURL(`${server.url}/`);
      await expect(ownName(browser)).toHaveText(guestName);
    }
    expect((await api.ok('GET', `/players/${guestName}`)).player.kind).toBe('member');
  } finally {
    github.close();
    await server.stop();
    await Promise.all([smtp.down(), scratch.remove()]);
  }
});

test('the service worker shows a push', async ({ person, site }) => {
  const page = await person({ permissions: ['notifications'], serviceWorkers: 'allow' });
  // A browser with no way to its push service cannot subscribe, and that step is all that this replaces.
  await page.addInitScript(() => {
    PushManager.prototype.subscribe = () => Promise.reject(new Error('No push service'));
  });
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    devtools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    ),
  );
  await devtools.send('ServiceWorker.enable');
  await visit(page);
  await pick(page, 'Settings');
  await page.getByRole('switch', { name: 'Notify this browser' }).click();
  await expect(page.getByText('The browser would not subscribe.')).toBeVisible();
  await expect(page.getByRole('switch', { name: 'Notify this browser' })).not.toBeChecked();

  const data = JSON.stringify({ title: NAME, path: '/', topic: 'one' });
  const push = { origin: site.url, registrationId: await registered, data };
  const titles = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title }) => title),
    );
  // On a busy machine a push can go unseen. The same topic again replaces it.
  await expect(async () => {
    await devtools.send('ServiceWorker.deliverPushMessage', push);
    await expect.poll(titles, { timeout: 3000 }).toEqual([NAME]);
  }).toPass({ timeout: 30_000 });
});
