import type { Page } from '@playwright/test';
import { playMoves, startMatch } from '../support/api-client';
import { fillSignIn, launchWithMail } from './account-steps';
import { expect, PHONE, test } from './fixtures';
import { status } from './steps';

const hide = (page: Page) =>
  page.evaluate(() => {
    Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
    document.dispatchEvent(new Event('visibilitychange'));
  });

test('a turn is mailed to a tab in the background, not to one in view, and leads back to the board', async ({
  person,
}) => {
  const own = await launchWithMail();
  try {
    const phone = () => person({ ...PHONE, baseURL: own.url });
    async function seated(email: string) {
      const [page, member] = [await phone(), await own.confirmed(email)];
      const table = await startMatch(own.url, { clock: { daysPerMove: 1 } }, [
        await own.api.register(),
        member,
      ]);
      await page.goto(`/sign-in?next=/rooms/${table.roomId}`);
      await Promise.all([page.waitForResponse('**/notifications/read'), fillSignIn(page, email)]);
      return { page, table };
    }
    const [watching, hidden] = [await seated('watching@example.org'), await seated('hidden@example.org')];
    await hide(hidden.page);
    for (const { table } of [watching, hidden]) await playMoves(table, 'e6');

    const { text } = await own.mail('hidden@example.org', /^Your turn/);
    const subjects = (email: string) => own.smtp.to(email).map(({ subject }) => subject!.split(' ')[0]);
    expect([subjects('watching@example.org'), subjects('hidden@example.org')]).toEqual([
      ['Confirm'],
      ['Confirm', 'Your'],
    ]);

    const page = await phone();
    await page.goto(/http\S+/.exec(text!)![0]);
    await fillSignIn(page, 'hidden@example.org');
    await expect(status(page)).toContainText('Your move');
  } finally {
    await own.stop();
  }
});
