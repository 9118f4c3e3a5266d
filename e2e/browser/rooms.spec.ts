import { Client, playMoves, startMatch } from '../support/api-client';
import { expect, PHONE, test } from './fixtures';
import { button, clientOf, seat, status, visit } from './steps';

test('the home page puts running games first and finished ones apart, and tells an owner of a visitor', async ({
  person,
  site,
}) => {
  const page = await person(PHONE);
  const api = new Client(site.url);
  const [me, other, stranger] = [await clientOf(page, site.url), await api.guest(), await api.guest()];
  const start = (settings: object) =>
    startMatch(site.url, { visibility: 'unlisted', ...settings }, [me, other]);
  await start({ clock: { daysPerMove: 3 }, first: 'visitor' });
  for (let count = 0; count < 31; count++)
    await other.ok('POST', `/matches/${(await start({})).matchId}/surrender`);
  const { challenge } = await me.ok('POST', '/challenges', {
    name: other.user!.name,
    game: 'reversi',
    first: 'owner',
  });
  const { room: paired } = await other.ok('POST', `/challenges/${challenge.id}/accept`);
  await playMoves({ players: [me, other], matchId: paired.matchId }, 'e6f4');
  await other.ok('POST', `/matches/${paired.matchId}/surrender`);
  await me.ok('POST', '/notifications/read');

  await visit(page);
  const rows = (name: string) => page.getByRole('region', { name }).getByRole('listitem');
  await expect(rows('Your games')).toHaveText([/3 days a move/]);
  await expect(button(page, 'Quick play').first()).toBeInViewport({ ratio: 1 });
  await expect(rows('Finished games')).toHaveText([/^Won/, /^Aborted/, /^Aborted/]);
  await rows('Finished games').last().scrollIntoViewIfNeeded();
  await button(page, 'Show more').tap();
  await expect(rows('Finished games')).toHaveCount(30);

  await other.ok('POST', `/rooms/${paired.id}/leave`);
  expect((await api.ok('GET', '/rooms')).rooms.map(({ id }) => id)).not.toContain(paired.id);
  await stranger.ok('POST', `/rooms/${paired.id}/join`);
  await expect(page).toHaveTitle(`(1) ${stranger.user!.name} sat down in your room for Reversi`);
  await expect(rows('Your games')).toHaveText([/Get ready/, /3 days a move/]);
  await page.evaluate(() => scrollTo(0, 0));
  await page.getByRole('link', { name: 'Get ready' }).tap();
  await expect(page.getByRole('link', { name: 'Last game' })).toHaveAttribute(
    'href',
    `/matches/${paired.matchId}`,
  );
});

test('a removed visitor is told and can be let back in, and an owner is asked before giving up the room', async ({
  person,
  site,
}) => {
  const [owner, visitor] = [await person(PHONE), await person(PHONE)];
  const [host, guest] = [await clientOf(owner, site.url), await clientOf(visitor, site.url)];
  const { room } = await host.ok('POST', '/rooms', {
    game: 'reversi',
    first: 'owner',
    clock: { initialSeconds: 300 },
  });
  const path = `/rooms/${room.id}`;
  await guest.ok('POST', `${path}/join`);
  await Promise.all([visit(owner, path), visit(visitor, path)]);
  await expect(
    visitor.getByText(`${host.user!.name} moves first. Whoever runs out of time passes`),
  ).toBeVisible();
  const remove = () => host.ok('POST', `${path}/remove`, { userId: guest.id });
  const told = visitor.getByText('The owner has removed you from this room.');

  await remove();
  await expect(told).toBeVisible();
  await expect(button(visitor, 'Take the seat')).toHaveCount(0);
  await expect(visitor.getByRole('textbox', { name: 'Message' })).toHaveCount(0);
  await visit(visitor);
  await visitor
    .getByRole('listitem')
    .filter({ has: visitor.getByText(host.user!.name, { exact: true }) })
    .getByRole('button')
    .tap();
  await expect(told).toBeVisible();
  await button(owner, 'Settings').tap();
  await button(owner, 'Let back in').scrollIntoViewIfNeeded();
  await button(owner, 'Let back in').tap();
  await button(owner, 'Cancel').tap();
  await button(visitor, 'Take the seat').tap();
  await expect(button(visitor, 'I’m ready')).toBeVisible();

  await remove();
  await expect(told).toBeVisible();
  const heir = await new Client(site.url).guest();
  await heir.ok('POST', `${path}/join`);
  await button(owner, 'Watch instead').tap();
  await expect(owner.getByRole('dialog')).toContainText(`Give the room to ${heir.user!.name}?`);
  expect((await heir.room(room.id)).ownerId).toBe(host.id);
  await button(owner.getByRole('dialog'), 'Watch instead').tap();
  await button(visitor, 'Take the seat').tap();
  await expect(button(visitor, 'I’m ready')).toBeVisible();
  await visitor.context().close();
  for (const player of [guest, heir]) await player.ok('POST', `${path}/leave`);
  await expect(owner.getByRole('heading', { name: 'This room has closed' })).toBeVisible();
});

test('the audience’s lines come as unread beside the players’ own, and a closed room leads to its result', async ({
  person,
  site,
}) => {
  const page = await person(PHONE);
  const table = await seat(page, site.url, { clock: { initialSeconds: 600 } });
  const {
    path,
    players: [me, other],
    matchId,
  } = table;
  const fan = await table.site.guest();
  await fan.ok('POST', `${path}/company`);
  await me.ok('POST', `${path}/chat`, { text: 'good luck' });
  for (let line = 1; line <= 60; line++) await fan.ok('POST', `${path}/chat`, { text: `line ${line}.` });
  await me.ok('POST', `${path}/chat`, { text: 'have fun' });
  await playMoves(table, 'e6f4');

  await visit(page, path);
  const log = page.getByRole('log');
  await button(page, 'Chat').tap();
  await expect(log).toContainText('have fun');
  await button(page, `Mute, block or report ${other.user!.name}`).tap();
  await page.getByRole('radio', { name: 'Block' }).check();
  await button(page, 'Apply').tap();
  await expect.poll(() => me.ok('GET', '/blocks')).toEqual({ blocks: [{ user: other.user, kind: 'block' }] });
  await button(page, 'Game').tap();
  await other.ok('POST', `/matches/${matchId}/surrender`);
  await expect(button(page, 'Chat (50)')).toBeVisible();
  await button(page, 'Chat (50)').tap();
  await expect(log).toContainText('good luck');
  await expect(log).not.toContainText('line 10.');
  await button(log, 'Show earlier ones from spectators').scrollIntoViewIfNeeded();
  await button(log, 'Show earlier ones from spectators').tap();
  await expect(log.getByRole('paragraph')).toHaveCount(62);
  await expect(button(log, /^Show earlier/)).toHaveCount(0);

  for (const player of [me, other]) await player.ok('POST', `${path}/leave`);
  await expect(page.getByRole('link', { name: 'See the replay' })).toHaveAttribute(
    'href',
    `/matches/${matchId}`,
  );
  await expect(status(page)).toContainText('surrendered');
  await page.getByRole('link', { name: 'To the lobby' }).tap();
  await expect(page).toHaveURL('/');
  await button(page, /^Notifications/).tap();
  await page.getByRole('link', { name: /has started/ }).tap();
  await expect(page).toHaveURL(`/matches/${matchId}?step=3`);
  await expect(status(page)).toContainText('surrendered');
});
