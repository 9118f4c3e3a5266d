import { launch } from '../../scripts/launch';
import { createScratch } from '../../scripts/scratch';
import { Client, playMoves, startMatch } from '../support/api-client';
import { expect, PHONE, test } from './fixtures';
import { button, clientOf, playerBar, visit } from './steps';

test('quick play warns of a running clock, outlasts a lost request and gives a refusal’s reason', async ({
  person,
}) => {
  // A site of its own, because the pause is one of the limits.
  const scratch = await createScratch();
  const server = await launch(scratch, { LIMITS: 'on' });
  try {
    const page = await person({ ...PHONE, baseURL: server.url });
    const [me, other] = [await clientOf(page, server.url), await new Client(server.url).guest()];
    const ticket = async () => (await me.ok('GET', '/quick-play')).ticket;
    const search = () =>
      button(page.getByRole('region', { name: 'Reversi', exact: true }), 'Quick play').tap();
    const dialog = page.getByRole('dialog');
    const abort = async (roomId: string) =>
      me.ok('POST', `/matches/${(await me.room(roomId)).matchId}/surrender`);
    for (const player of [me, other]) await player.ok('POST', '/quick-play', { game: 'reversi' });
    await expect.poll(async () => (await ticket()).roomId).not.toBeNull();
    const { roomId: first } = await ticket();

    await visit(page);
    await search();
    await expect(dialog).toContainText('You are already in a game');
    expect((await ticket()).roomId).toBe(first);

    await page.route('**/quick-play', (route) =>
      route.request().method() === 'GET' ? route.continue() : route.abort(),
    );
    await button(dialog, 'Start a second game').tap();
    await expect(dialog.getByRole('alert')).toContainText('cannot be reached');
    await page.unroute('**/quick-play');
    await expect.poll(ticket).toEqual({ game: 'reversi', roomId: null });
    await expect(dialog.getByRole('alert')).toHaveCount(0);

    await page.route('**/quick-play', (route) => route.abort());
    await Promise.all([
      page.waitForEvent('requestfailed', (request) => request.method() === 'DELETE'),
      button(dialog, 'Cancel').tap(),
    ]);
    await page.unroute('**/quick-play');
    await expect.poll(ticket).toBeNull();

    await page.goto('about:blank');
    await abort(first);
    await abort((await startMatch(server.url, {}, [me, other])).roomId);
    for (const player of [me, other]) await player.ok('POST', '/quick-play', { game: 'reversi' });
    await expect.poll(async () => (await ticket()).roomId).not.toBeNull();
    await abort((await ticket()).roomId);
    await visit(page);
    await search();
    await expect(dialog.getByRole('alert')).toContainText('Quick play opens again in 60 min');
    await expect(dialog.getByRole('timer')).toHaveCount(0);
    await expect(page).toHaveURL('/');
  } finally {
    await server.stop();
    await scratch.remove();
  }
});

test('a rematch is offered only while its page is open, and says when its terms are new', async ({
  person,
  site,
}) => {
  const page = await person(PHONE);
  const [me, owner] = [await clientOf(page, site.url), await new Client(site.url).guest()];
  const table = await startMatch(site.url, { clock: { initialSeconds: 600 }, visibility: 'unlisted' }, [
    owner,
    me,
  ]);
  const path = `/rooms/${table.roomId}`;
  await playMoves(table, 'e6f4');
  await owner.ok('POST', `/matches/${table.matchId}/surrender`);
  const isReady = async () => (await owner.room(table.roomId)).players[1].ready;
  async function offer() {
    await button(page, 'Rematch').tap();
    await expect(page.getByText('The offer ends if you leave this page.')).toBeVisible();
  }

  await visit(page, path);
  await offer();
  await page.getByRole('link', { name: 'Parlor' }).tap();
  await expect.poll(isReady).toBe(false);
  await page.getByRole('region', { name: 'Finished games' }).getByRole('link').tap();
  await offer();
  await page.evaluate(() => {
    Object.defineProperty(document, 'visibilityState', { value: 'hidden', configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete (document as any).visibilityState;
  });
  await offer();
  await page.goto('about:blank');
  await expect.poll(isReady).toBe(false);

  await visit(page, path);
  await expect(button(page, 'Rematch')).toBeVisible();
  await expect(page.getByText('New terms')).toHaveCount(0);
  await owner.ok('PATCH', path, { options: { size: 12 }, rated: false, first: 'visitor' });
  const notice = page.getByRole('paragraph').filter({ hasText: 'New terms:' });
  await expect(notice).toContainText(
    '12×12 · 10 min · CasualYou move first. Whoever runs out of time passes',
  );
  for (const part of [notice, button(page, 'Rematch')]) await expect(part).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByRole('heading', { level: 1 })).toContainText('8×8 · 10 min · Rated');

  // What a program has asked for is not the page's to withdraw.
  await me.ok('POST', `${path}/ready`);
  await expect(button(page, 'Wait, not yet')).toBeVisible();
  await page.getByRole('link', { name: 'Parlor' }).tap();
  await expect(page.getByRole('region', { name: 'Finished games' })).toContainText('8×8 · 10 min · Rated');
  expect(await isReady()).toBe(true);

  const { room } = await me.ok('POST', '/rooms', {
    game: 'reversi',
    ai: 3,
    first: 'owner',
    visibility: 'unlisted',
  });
  await me.ok('POST', `/matches/${(await me.ok('POST', `/rooms/${room.id}/ready`)).room.matchId}/surrender`);
  await me.ok('PATCH', `/rooms/${room.id}`, { ai: 5 });
  await visit(page, `/rooms/${room.id}`);
  await expect(playerBar(page, 'Computer')).toContainText('Level 3');
  await expect(notice).toContainText('Level 5');
});

test('a challenge keeps its terms across games, shows its rules, and leaves word of its refusal', async ({
  person,
  site,
}) => {
  const [page, other] = [await person(PHONE), await new Client(site.url).guest()];
  const name = await visit(page);
  await button(page, 'Challenge by name').tap();
  await page.getByLabel('Their name').fill(other.user!.name);
  for (const choice of ['10×10', 'Minutes', 'Opponent'])
    await page.getByRole('radio', { name: choice, exact: true }).check();
  await page.getByLabel('Rated').uncheck();
  for (const game of ['Battleship', 'Reversi']) await page.getByRole('radio', { name: game }).check();
  for (const kept of ['10×10', 'Passes from then on'])
    await expect(page.getByRole('radio', { name: kept })).toBeChecked();
  await page.getByRole('radio', { name: 'Battleship' }).check();
  await button(page, 'Send challenge').tap();
  const list = page.getByRole('region', { name: 'Challenges' });
  await expect(list).toContainText(
    `5 min · Casual${other.user!.name} moves first. Whoever runs out of time loses at once.`,
  );

  await page.goto('about:blank');
  await other.ok('POST', `/challenges/${(await other.ok('GET', '/challenges')).challenges[0].id}/decline`);
  await visit(page);
  await expect(list).toContainText(`${other.user!.name} declined your challenge to Battleship`);
  await button(list, 'OK').tap();
  await expect(list).toHaveCount(0);

  const challenge = () => other.send('POST', '/challenges', { name, game: 'rps' });
  await challenge();
  await list.getByRole('link', { name: other.user!.name }).tap();
  await button(page, 'Block').tap();
  await button(page, 'Apply').tap();
  await expect(button(page, 'Unblock')).toBeVisible();
  expect((await challenge()).body.code).toBe('not-welcome');
  await button(page, 'Unblock').tap();
  await expect(button(page, 'Block')).toBeVisible();
  expect((await challenge()).status).toBe(201);
});
