import { createServer } from 'node:http';
import type { Page } from '@playwright/test';
import { listen } from '../../lib/server/api/http/listen';
import { launch } from '../../scripts/launch';
import { createScratch } from '../../scripts/scratch';
import { Client, PASSWORD } from '../support/api-client';
import { linkIn, startSmtp } from '../support/smtp';
import { expect } from './fixtures';
import { button, menuButton } from './steps';

export const ownName = (page: Page) => button(page, /change your name/);

/** A page that is still settling may shift under the first click. */
export async function pick(page: Page, item: string) {
  const menu = page.getByRole('navigation', { name: 'Menu' });
  await expect(async () => {
    if (!(await menu.isVisible())) await menuButton(page).click();
    await expect(menu.getByText(item)).toBeVisible({ timeout: 5000 });
  }).toPass({ timeout: 20_000 });
  await menu.getByText(item).click();
}

/** On the page for signing in, in either language. */
export async function fillSignIn(page: Page, name: string, password = PASSWORD) {
  await page.waitForLoadState('networkidle');
  await page.locator('[name=name]').fill(name);
  await page.locator('[name=password]').fill(password);
  await page.keyboard.press('Enter');
}

/** It knows one user, and lets them in unasked. */
function fakeGitHub() {
  return createServer((request, response) => {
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
}

/** A server with real mail, a GitHub and its limits on. */
export async function launchWithMail() {
  const [github, smtp, scratch] = await Promise.all([fakeGitHub(), startSmtp(), createScratch()]);
  const server = await launch(scratch, {
    LIMITS: 'on',
    SMTP_URL: smtp.url,
    GITHUB_URL: `http://127.0.0.1:${await listen(github, '127.0.0.1', 0)}`,
    GITHUB_ID: 'id',
    GITHUB_SECRET: 'secret',
  });
  const api = new Client(server.url);

  /** Waits for the newest mail to an address whose subject matches. */
  async function mail(address: string, subject: RegExp) {
    const find = () => smtp.to(address).findLast((each) => subject.test(each.subject!));
    await expect.poll(find, { timeout: 90_000, intervals: [100] }).toBeDefined();
    return find()!;
  }
  async function confirmed(email: string, details = {}) {
    const member = await api.register({ email, ...details });
    await fetch(linkIn(await mail(email, /^Confirm/), 'verify'), { method: 'POST' });
    return member;
  }
  async function stop() {
    github.close();
    await server.stop();
    await Promise.all([smtp.down(), scratch.remove()]);
  }
  return { url: server.url, api, smtp, mail, confirmed, stop };
}
