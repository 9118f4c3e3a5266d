/** The steps of docs/clubs.md, on a site that pushes through an outside service. */
import { launch } from '../../scripts/launch';
import { createScratch } from '../../scripts/scratch';
import { PASSWORD } from '../support/api-client';
import { invite, setRole } from '../support/moderators';
import { picture } from '../support/pictures';
import { startPusherStandIn } from '../support/pusher-stand-in';
import { DESKTOP, expect, PHONE, test } from './fixtures';
import { button } from './steps';

const NAME = 'Elm <b>Street</b> Othello Club';
const WELCOME = 'Tuesdays in <i>room 9</i>';

test('an operator closes and names a site, and an invited member joins it and is banned', async ({
  person,
}) => {
  const [scratch, service] = [await createScratch(), await startPusherStandIn()];
  const server = await launch(scratch, { ACCESS: 'members', PUSHER_URL: service.url });
  try {
    const teacher = await person({ ...DESKTOP, baseURL: server.url });
    await teacher.goto(await invite(scratch.dataDir), { waitUntil: 'networkidle' });
    await teacher.getByLabel('Name', { exact: true }).fill('Teacher');
    await teacher.getByLabel(/password/i).fill(PASSWORD);
    await button(teacher, 'Create an account').click();
    await teacher.waitForURL('/');
    await setRole(scratch.dataDir, 'promote', 'Teacher');

    await teacher.goto('/moderation/site', { waitUntil: 'networkidle' });
    await teacher.getByLabel('Name of the site').fill(NAME);
    await teacher.getByLabel('Welcome text').fill(WELCOME);
    await button(teacher, 'Save').first().click();
    await expect(teacher.getByRole('banner')).toContainText(NAME);
    const picker = teacher.locator('[type=file]');
    await picker.setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: Buffer.from('<svg/>') });
    await expect(teacher.getByRole('main').getByRole('alert')).toContainText('not a whole PNG');
    await picker.setInputFiles({
      name: 'logo.png',
      mimeType: 'image/png',
      buffer: await picture().png().toBuffer(),
    });
    await expect(teacher.getByRole('banner').locator('img')).toHaveAttribute('src', /^\/logo\//);
    await teacher.getByLabel('Text of the announcement').fill('No club on Friday');
    await button(teacher, 'Save').last().click();
    await expect(teacher.getByRole('complementary')).toContainText('No club on Friday');

    await teacher.getByRole('link', { name: 'Invitations' }).click();
    await teacher.getByLabel('Names').fill('Class 4B:\n1. Ann Lee\n2. Bob Ray\n');
    await expect(teacher.getByText('Read as 2 names')).toBeVisible();
    await button(teacher, 'Make a link for each').click();
    const linkOf = (name: string) =>
      teacher.getByRole('listitem').filter({ hasText: name }).getByRole('textbox').inputValue();
    const [ann, bob] = [await linkOf('Ann Lee'), await linkOf('Bob Ray')];
    await teacher.getByRole('button', { name: /^Withdraw: Bob/ }).click();
    await expect(teacher.getByText('Withdrawn')).toBeVisible();

    const pupil = await person({ ...PHONE, baseURL: server.url, serviceWorkers: 'allow' });
    await pupil.goto('/leaderboards');
    await expect(pupil.getByRole('main')).toContainText(`${NAME} is for members`);
    await pupil.goto(bob);
    await expect(pupil.getByRole('main')).toContainText('has been withdrawn');
    await pupil.goto(ann, { waitUntil: 'networkidle' });
    await expect(pupil.getByRole('main')).toContainText(WELCOME);
    await pupil.getByLabel(/password/i).fill(PASSWORD);
    await button(pupil, 'Create an account').tap();
    await expect(pupil.getByRole('banner')).toContainText('Ann Lee');
    await expect(pupil).toHaveTitle(NAME);
    await expect(pupil.getByRole('main')).toContainText(WELCOME);
    const devtools = await pupil.context().newCDPSession(pupil);
    const manifest = JSON.parse((await devtools.send('Page.getAppManifest')).data!);
    expect(manifest).toMatchObject({ name: NAME, description: WELCOME });
    expect(manifest.icons[0].src).toMatch(/^\/logo\//);
    expect((await fetch(server.url + manifest.icons[0].src)).headers.get('content-type')).toBe('image/png');

    await pupil.waitForLoadState('networkidle');
    await Promise.all([pupil.waitForResponse(/dismissed/), button(pupil, 'Dismiss').tap()]);
    await pupil.reload();
    await expect(pupil.getByRole('complementary')).toHaveCount(0);

    await expect.poll(() => service.subscribers('private-members-lobby')).toBe(1);
    await teacher.request.post('/api/v1/rooms', { data: { game: 'rps' } });
    await expect(
      pupil.getByRole('main').getByRole('listitem').filter({ hasText: 'Teacher' }).first(),
    ).toBeVisible();
    await expect
      .poll(() => service.batches.flat().map(({ channel }) => channel))
      .toContain('private-members-lobby');
    expect(service.batches.flat().filter(({ channel }) => !channel.startsWith('private-'))).toEqual([]);

    // The stored copy is rendered for nobody, and must find out who is signed in.
    await pupil.goto('/reversi/local');
    await expect(pupil.getByText('Works offline.')).toBeVisible();
    await pupil.context().route('**/reversi/local', (route) => route.abort());
    expect(await (await pupil.reload())!.text()).not.toContain('Ann Lee');
    await expect(pupil.getByRole('banner')).toContainText('Ann Lee');
    await pupil.getByRole('banner').getByRole('link').first().tap();
    await expect(pupil.getByRole('banner').locator('img')).toHaveAttribute('src', /^\/logo\//);
    await pupil.waitForLoadState('networkidle');

    const stored = () => pupil.evaluate(async () => (await caches.keys()).length).catch(() => null);
    await expect.poll(stored).toBeGreaterThan(0);
    await expect.poll(service.signedIn).toBe(2);
    await setRole(scratch.dataDir, 'ban', 'Ann Lee');
    await pupil.waitForURL('/sign-in');
    await expect.poll(stored).toBe(0);
    expect(service.faults).toEqual([]);
  } finally {
    await server.stop('SIGKILL');
    service.close();
    await scratch.remove();
  }
});
