/** The tests share one site, and each builds on those before it. */
import type { Page } from '@playwright/test';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launch, type Launched } from '../../scripts/launch';
import { createScratch, type Scratch } from '../../scripts/scratch';
import { freePort } from '../../scripts/services';
import { Client } from '../support/api-client';
import { CLAIMED_ADDRESS, startGoogle } from '../support/google';
import { linkIn, startSmtp } from '../support/smtp';

const WANTED = '/docs/games';

let scratch: Scratch;
let smtp: Awaited<ReturnType<typeof startSmtp>>;
let google: Awaited<ReturnType<typeof startGoogle>>;
let server: Launched;
let port: number;
let page: Page;
let member: { id: string };

async function start(settings: Record<string, string> = {}) {
  server = await launch(scratch, { ...google.settings, PORT: String(port), SMTP_URL: smtp.url, ...settings });
}

beforeAll(async () => {
  [scratch, smtp, port] = await Promise.all([createScratch(), startSmtp(), freePort()]);
  google = await startGoogle(scratch.dataDir, `http://127.0.0.1:${port}`);
  [page] = await Promise.all([google.newPage(), start()]);
});
afterAll(async () => {
  await Promise.all([server.stop('SIGKILL'), google.stop(), smtp.down()]);
  await scratch.remove();
});

/** Makes the browser nobody's, or a client's. It keeps its cache, which saves time. */
async function become(client?: Client) {
  await page.goto('about:blank');
  await page.context().clearCookies();
  const cookies = client?.credentials.cookie!.split('; ').map((cookie) => cookie.split('=')) ?? [];
  await page
    .context()
    .addCookies(cookies.map(([name, value]) => ({ name: name!, value: value!, url: server.url })));
}

/** From the page for signing in, to Google and back. Gives the path that it ends on. */
async function answerGoogle(account: string, answer = 'Allow') {
  await page.waitForLoadState('networkidle');
  await page.getByRole('button', { name: 'Continue with Google' }).click();
  await page.locator('[name=account]').fill(account);
  await page.getByRole('button', { name: answer }).click();
  await page.waitForURL(`${server.url}/**`);
  return new URL(page.url()).pathname;
}

async function through(account: string, answer?: string) {
  await page.goto(`/sign-in?next=${WANTED}`);
  return answerGoogle(account, answer);
}

const read = async (path: string) => (await page.request.get(`/api/v1${path}`)).json();
const alertOn = () => page.getByRole('main').getByRole('alert').innerText();

it('makes a new account, and neither matches nor keeps an address that Google has not verified', async () => {
  const owner = await new Client(server.url).register({ email: CLAIMED_ADDRESS });
  await expect.poll(() => smtp.to(CLAIMED_ADDRESS)).toHaveLength(1);
  expect((await fetch(linkIn(smtp.to(CLAIMED_ADDRESS)[0]!, 'verify'), { method: 'POST' })).ok).toBe(true);

  await become();
  // A page would make this browser a guest first.
  await page.route('**/api/auth/callback/guest*', (route) => route.abort());
  expect(await through('first')).toBe(WANTED);
  await page.unrouteAll();
  member = (await read('/me')).user;
  expect(member).toMatchObject({ kind: 'member' });
  expect(member.id).not.toBe(owner.id);
  const kept = JSON.stringify(await read('/me/export'));
  expect(kept).toContain('google');
  expect(kept).not.toMatch(/claimed@|A Real Name/);
  expect(google.scopes).toEqual(['openid profile']);
});

it('signs the same account in on another browser, in place of its guest', async () => {
  await become(await new Client(server.url).signIn());
  await through('first');
  expect((await read('/me')).user.id).toBe(member.id);
});

it('leaves a guest as they were when they cancel or Google refuses the app, and then registers them', async () => {
  const guest = await new Client(server.url).signIn();
  await become(guest);
  expect(await through('', 'Cancel')).toBe('/sign-in');
  expect(await alertOn()).toBe('Signing in did not work. Try again.');
  expect((await read('/me')).user).toMatchObject({ id: guest.id, kind: 'guest' });
  await expect.poll(() => server.output().stderr).toContain('"reason":"access_denied"');

  await google.setSecret('a new secret');
  expect(await answerGoogle('second').finally(google.setSecret)).toBe('/sign-in');
  expect((await read('/me')).user).toMatchObject({ id: guest.id, kind: 'guest' });
  await expect.poll(() => server.output().stderr).toContain('"reason":"invalid_client"');
  expect(server.output().stderr).not.toContain(google.settings.GOOGLE_SECRET);

  await page.context().clearCookies({ domain: 'accounts.google.com' });
  expect(await answerGoogle('second')).toBe(WANTED);
  expect((await read('/me')).user).toMatchObject({
    id: guest.id,
    name: guest.user!.name,
    kind: 'member',
  });
});

it('on a members’ site signs a member in, and registers nobody, not even a former guest', async () => {
  const formerGuest = await new Client(server.url).signIn();
  await server.stop();
  await start({ ACCESS: 'members' });

  await become(formerGuest);
  expect(await through('third')).toBe('/sign-in');
  expect(await alertOn()).toMatch(/^No member signs in that way/);
  expect((await page.request.get('/api/v1/me')).status()).toBe(401);

  await become();
  expect(await through('first')).toBe(WANTED);
  expect((await read('/me')).user.id).toBe(member.id);
});
