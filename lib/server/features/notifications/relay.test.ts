import { beforeAll, expect, it } from 'vitest';
import { linkIn } from '../../../../e2e/support/smtp';
import { TestSite } from '../../../../e2e/support/test-site';
import { DAY_MS, HOUR_MS } from '../../../match/durations';
import type { Runtime } from '../../node/wiring/runtime';
import { ONLINE_MS } from '../../people/presence/presence';
import { storeLocale } from '../../platform/language/stored';
import { followLink } from '../../platform/mail/addresses';

const site = new TestSite();
let node: Runtime;
beforeAll(async () => void (node = await site.node()));

const DAILY = { clock: { daysPerMove: 3 } };
const tokenIn = (mail: { text: string }, kind: string) => linkIn(mail, kind).split('/').at(-1)!;

/** A member with a confirmed address, in seat 1 against a guest. */
async function seat(email: string, settings: object = DAILY) {
  const userId = await site.member(node, { email });
  const [confirmation] = await site.mailTo(node, email);
  await node.accounts.emails.confirm(tokenIn(confirmation!, 'verify'));
  const table = await site.match(node, settings, [await site.guest(node), userId]);
  async function after(ms: number, on = node) {
    await site.leap(ms, on);
    await on.notifications.notifier.flush();
    await on.notifications.notifier.remind();
    await Promise.all([on.notifications.relay.run(), on.notifications.relay.run()]);
    return (await site.mailTo(on, email)).map(({ subject }) => subject.split(/ at | against /)[0]);
  }
  return { userId, table, after, confirmation: confirmation! };
}

it('mails each piece of news once to someone away, and reminds them every 24 hours of their turn', async () => {
  const { table, after } = await seat('away@example.org');
  expect(await after(0)).toEqual(['Reversi']);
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

it('mails nothing to someone who stays, and tells someone who has just left', async () => {
  const { userId, table, after } = await seat('here@example.org');
  const beSeen = async () => {
    node.presence.touch(userId);
    await node.presence.flush();
  };
  await beSeen();
  expect(await after(11_000)).toEqual([]);
  await beSeen();
  await site.play(node, table, 'e6');
  expect(await after(2000)).toEqual([]);
  expect(await after(ONLINE_MS)).toEqual(['Your turn']);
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
  expect(await after(0)).toEqual([]);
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
  expect(await after(0)).toEqual([expect.stringMatching(/^你和 .+ 的黑白棋對局開始了$/)]);

  await node.accounts.passwords.requestReset('taipei@example.org');
  const [{ subject, text }] = await site.mailTo(node, 'taipei@example.org');
  expect(subject).toBe('重設你的 Parlor 密碼');
  expect(text).toContain('不想再收到 Parlor 的信');
});
