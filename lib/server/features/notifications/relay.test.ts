import { beforeAll, expect, it } from 'vitest';
import { throwHand } from '../../../../e2e/support/fleets';
import { linkIn } from '../../../../e2e/support/smtp';
import { TestSite } from '../../../../e2e/support/test-site';
import { place } from '../../../../e2e/support/transcripts';
import { DAY_MS, HOUR_MS } from '../../../match/durations';
import type { Runtime } from '../../node/wiring/runtime';
import { ONLINE_MS } from '../../people/presence/presence';
import { storeLocale } from '../../platform/language/stored';
import { followLink } from '../../platform/mail/addresses';
import { PATIENCE_MS } from './verdicts';

const site = new TestSite();
let node: Runtime;
beforeAll(async () => void (node = await site.node()));

const DAILY = { clock: { daysPerMove: 3 } };
const tokenIn = (mail: { text: string }, kind: string) => linkIn(mail, kind).split('/').at(-1)!;

/** A member with a confirmed address, against a guest who moves first unless `first` says otherwise. */
async function seat(email: string, settings: object = DAILY, { bot = false } = {}) {
  const userId = await site.member(node, { email, bot });
  const [confirmation] = await site.mailTo(node, email);
  await node.accounts.emails.confirm(tokenIn(confirmation!, 'verify'));
  const table = await site.match(node, settings, [await site.guest(node), userId]);
  async function mailAfter(ms: number, on = node) {
    await site.leap(ms, on);
    await on.notifications.notifier.flush();
    await on.notifications.notifier.remind();
    await Promise.all([on.notifications.relay.run(), on.notifications.relay.run()]);
    return site.mailTo(on, email);
  }
  const after = async (ms: number, on = node) =>
    (await mailAfter(ms, on)).map(({ subject }) => subject.split(/ at | against /)[0]);
  /** With a socket open all the while. */
  async function onlineAfter(ms: number) {
    await site.leap(ms, node);
    node.presence.touch(userId);
    return after(0);
  }
  /** The hour of each reminder in the next so many, with a star for a last one. */
  async function remindersIn(hours: number) {
    const told = [];
    for (let hour = 6; hour <= hours; hour += 6) {
      for (const { subject } of await mailAfter(6 * HOUR_MS))
        if (subject.startsWith('Reminder'))
          told.push(`${hour}${subject.endsWith('under 12 hours left') ? '*' : ''}`);
    }
    return told.join(' ');
  }
  return { userId, table, mailAfter, after, onlineAfter, remindersIn, confirmation: confirmation! };
}

it('does not put a reminder off for a request to take a move back', async () => {
  const { table, after } = await seat('asked@example.org', { ...DAILY, rated: false });
  await site.play(node, table, 'e6');
  await after(20 * HOUR_MS);
  await node.matches.takeBack(table.matchId, table.players[0]!);
  expect((await site.read(node, table)).takeback).toBe(0);
  await after(2000);
  expect(await after(4 * HOUR_MS)).toEqual(['Reminder: it is your turn']);
});

it('mails others while one match cannot be read, and its player once it can', async () => {
  const [broken, whole] = [await seat('broken@example.org'), await seat('whole@example.org')];
  for (const { table } of [broken, whole]) await site.play(node, table, 'e6');
  await site.leap(DAY_MS, node);
  await node.notifications.notifier.flush();
  const setMove = (cell: string) =>
    site.db.step.updateMany({
      where: { matchId: broken.table.matchId, seq: 1 },
      data: { action: place(cell) },
    });

  await setMove('a1');
  const restarted = await site.node();
  expect(await whole.after(DAY_MS, restarted)).toEqual(['Your turn', 'Reminder: it is your turn']);
  expect(await broken.after(0, restarted)).toEqual([]);
  await setMove('e6');
  expect(await broken.after(10_000, restarted)).toEqual(['Your turn', 'Reminder: it is your turn']);
});

it('tells the waiting player of a request to take a move back, for as long as it is open', async () => {
  const { userId, table, after } = await seat('waiting@example.org', { ...DAILY, rated: false });
  await site.play(node, table, 'e6f4');
  await after(HOUR_MS);
  const asked = () => site.db.notification.count({ where: { userId, id: `takeback-${table.matchId}` } });
  await node.matches.takeBack(table.matchId, table.players[0]!);
  expect(await after(2000)).toEqual([expect.stringMatching(/asks to take a move back$/)]);
  expect([await after(HOUR_MS), await asked()]).toEqual([[], 1]);
  await site.play(node, table, 'e3');
  expect([await after(2000), await asked()]).toEqual([['Your turn'], 0]);
});

it('mails each piece of news once to someone away, and reminds them every 24 hours of their turn', async () => {
  const { table, after } = await seat('away@example.org');
  expect(await after(PATIENCE_MS)).toEqual(['Reversi']);
  expect(await after(DAY_MS)).toEqual([]);
  await site.play(node, table, 'e6');
  expect(await after(2000)).toEqual(['Your turn']);
  expect(await after(DAY_MS - 2001)).toEqual([]);
  expect(await after(1)).toEqual(['Reminder: it is your turn']);
  expect(await after(23 * HOUR_MS)).toEqual([]);
  expect(await after(HOUR_MS)).toEqual(['Reminder: it is your turn']);
  await site.play(node, table, 'f4');
  await node.matches.surrender(table.matchId, table.players[0]!);
  expect(await after(DAY_MS)).toEqual([expect.stringMatching(/^You beat/)]);
});

it('mails what a tab in the background has not shown, and nothing that was read or answered', async () => {
  const { userId, table, onlineAfter } = await seat('here@example.org');
  await node.inboxes.markRead(userId);
  expect(await onlineAfter(PATIENCE_MS)).toEqual([]);
  await site.play(node, table, 'e6');
  expect(await onlineAfter(PATIENCE_MS - 1)).toEqual([]);
  expect(await onlineAfter(1)).toEqual(['Your turn']);

  await site.play(node, table, 'f4e3');
  expect(await onlineAfter(2000)).toEqual([]);
  await node.inboxes.markRead(userId);
  expect(await onlineAfter(PATIENCE_MS)).toEqual([]);

  await site.play(node, table, 'f6g5');
  expect(await onlineAfter(PATIENCE_MS - 1)).toEqual([]);
  await site.play(node, table, 'd6');
  expect(await onlineAfter(1)).toEqual([]);
});

it('mails a bot nothing while it runs, and tells its owner once it has stopped', async () => {
  const { table, after, onlineAfter } = await seat('bot@example.org', DAILY, { bot: true });
  expect(await onlineAfter(PATIENCE_MS)).toEqual([]);
  await site.play(node, table, 'e6');
  expect(await after(2000)).toEqual([]);
  expect(await after(ONLINE_MS)).toEqual(['Your turn']);
});

it('makes one mail of a start and a first move that follows it, with a link that signs its reader in', async () => {
  const { userId, table, after, mailAfter } = await seat('second@example.org');
  expect(await after(1000)).toEqual([]);
  await site.play(node, table, 'e6');
  expect(await after(1000)).toEqual([]);
  expect(await mailAfter(1000)).toMatchObject([
    {
      subject: expect.stringMatching(/^Your turn/),
      text: expect.stringContaining(`/sign-in?user=${userId}&next=/rooms/${table.roomId}`),
    },
  ]);
  expect(await after(HOUR_MS)).toEqual([]);
});

it.each([
  ['unread', []],
  ['read', ['Your turn']],
])(
  'tells at once of a start on its reader’s clock, and if that is %s, of the other’s first throw: %j',
  async (state, mails) => {
    const { userId, table, after } = await seat(`${state}@example.org`, { ...DAILY, game: 'rps' });
    expect(await after(0)).toEqual(['Rock paper scissors']);
    if (state === 'read') await node.inboxes.markRead(userId);
    await node.matches.act(table.matchId, table.players[0]!, { action: throwHand('rock') });
    expect(await after(2000)).toEqual(mails);
  },
);

it.each([
  [{ daysPerMove: 1 }, 30, '12*'],
  [{ daysPerMove: 3 }, 78, '24 48 60*'],
  [null, 174, '24 48 72 96 120 144 156*'],
  [{ initialSeconds: 7 * 3600, onTimeout: 'lose' }, 30, ''],
])('with the clock %j, reminds in time to act and never as time runs out', async (clock, hours, expected) => {
  const { table, after, remindersIn } = await seat(`clock${hours}${expected.length}@example.org`, { clock });
  await after(5 * HOUR_MS);
  await site.play(node, table, 'e6');
  expect(await remindersIn(hours)).toBe(expected);
  expect((await site.read(node, table)).status).not.toBe('playing');
});

it('reminds anew for each turn, and not of one that was taken', async () => {
  const { table, remindersIn } = await seat('turns@example.org', { clock: { daysPerMove: 1 } });
  for (const [theirs, own] of [
    ['e6', 'f4'],
    ['e3', 'f6'],
  ]) {
    await site.play(node, table, theirs!);
    expect(await remindersIn(18)).toBe('12*');
    await site.play(node, table, own!);
    expect(await remindersIn(18)).toBe('');
  }
});

it('keeps the last reminder’s hour when the other seat acts on a shared turn', async () => {
  const { table, remindersIn } = await seat('shared@example.org', { game: 'rps', clock: { daysPerMove: 1 } });
  expect(await remindersIn(6)).toBe('');
  await node.matches.act(table.matchId, table.players[0]!, { action: throwHand('rock') });
  expect(await remindersIn(12)).toBe('6*');
});

it('mails a reminder that an open page has marked read, and not again after an outage', async () => {
  const { userId, table, after } = await seat('open@example.org', { clock: { daysPerMove: 1 } });
  await site.play(node, table, 'e6');
  await after(2000);
  await site.leap(12 * HOUR_MS, node);
  await node.notifications.notifier.remind();
  await node.inboxes.markRead(userId);
  expect(await after(0)).toEqual(['Reminder: it is your turn']);

  site.time += HOUR_MS;
  const restarted = await site.node();
  for (const hours of [2, 9]) expect(await after(hours * HOUR_MS, restarted)).toEqual([]);
});

it('tells of one turn once while the other seat acts, and of one that a crash interrupted', async () => {
  const { table, after } = await seat('both@example.org', { ...DAILY, game: 'rps', options: { rounds: 5 } });
  const show = (seat: number) =>
    node.matches.act(table.matchId, table.players[seat]!, { action: { type: 'throw', hand: 'rock' } });
  await after(0);
  await show(1);
  await show(0);

  const restarted = await site.node();
  await restarted.notifications.notifier.recover(site.time);
  expect(await after(2000, restarted)).toEqual(['Your turn']);
  await show(0);
  expect(await after(2000)).toEqual([]);
});

it('obeys the switch and the link to unsubscribe, which the switch undoes', async () => {
  const { userId, table, after, confirmation } = await seat('switch@example.org');
  await node.accounts.emails.switchMail(userId, false);
  expect(await after(PATIENCE_MS)).toEqual([]);
  await node.accounts.emails.switchMail(userId, true);
  await followLink(site.db, 'unsubscribe', tokenIn(confirmation, 'unsubscribe'));
  await site.play(node, table, 'e6');
  expect(await after(2000)).toEqual([]);
  await node.accounts.emails.switchMail(userId, true);
  expect(await after(DAY_MS)).toEqual(['Reminder: it is your turn']);
});

it('writes to a user in the language that they last chose', async () => {
  const { userId, after } = await seat('taipei@example.org');
  await storeLocale(site.db, userId, 'zh-TW');
  expect(await after(PATIENCE_MS)).toEqual([expect.stringMatching(/^你和 .+ 的黑白棋對局開始了$/)]);

  await node.accounts.passwords.requestReset('taipei@example.org');
  const [{ subject, text }] = await site.mailTo(node, 'taipei@example.org');
  expect(subject).toBe('重設你的 Parlor 密碼');
  expect(text).toContain('不想再收到 Parlor 的信');
});
