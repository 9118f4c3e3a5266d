import { findChromium } from '../../scripts/find-chromium';
import { pick } from './account-steps';
import { expect, test } from './fixtures';
import { visit } from './steps';

const TITLE = '<b>Zoë</b> 王 🎲';

// The headless shell shows no notifications, so this takes the whole browser: the system's, or else Playwright's.
test.use({
  channel: 'chromium',
  launchOptions: [
    ({ launchOptions }, provide) => provide({ ...launchOptions, executablePath: findChromium() }),
    { scope: 'worker' },
  ],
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

  const data = JSON.stringify({ title: TITLE, path: '/', topic: 'one' });
  const push = { origin: site.url, registrationId: await registered, data };
  const titles = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title }) => title),
    );
  // On a busy machine a push can go unseen. The same topic again replaces it.
  await expect(async () => {
    await devtools.send('ServiceWorker.deliverPushMessage', push);
    await expect.poll(titles, { timeout: 3000 }).toEqual([TITLE]);
  }).toPass({ timeout: 30_000 });
});
