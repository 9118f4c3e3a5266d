import { describe, expect, it, vi } from 'vitest';
import { PASSWORD } from '../../../../e2e/support/api-client';
import { codeOf, detailOf, moderatedSite } from '../../../../e2e/support/moderated-site';
import { value } from '../../../../e2e/support/test-site';
import { holdOn } from '../../../../e2e/support/tournaments';
import { MINUTE_MS } from '../../../match/durations';
import { newTournamentSchema } from '../../../protocol/organising';
import type { Runtime } from '../../node/wiring/runtime';

let node: Runtime;
let sanctions: Runtime['moderation']['sanctions'];
let moderator: string;
const { site, member, promoted, nameOf, actsOn, say, newsOf } = moderatedSite(
  (ready, id) => ([node, sanctions, moderator] = [ready, ready.moderation.sanctions, id]),
);

describe('sanctions', () => {
  it('never reach a moderator, unless from the operator', async () => {
    const [colleague, other] = [await promoted(), await member()];
    const table = await site.match(node, {}, [colleague, other]);
    const messageId = await say(table.roomId, colleague, 'hello');
    const results = [
      await sanctions.ban(moderator, colleague, { reason: 'no' }),
      await sanctions.unban(moderator, colleague),
      await sanctions.silence(moderator, colleague, { minutes: 5, reason: 'no' }),
      await sanctions.unsilence(moderator, colleague),
      await sanctions.rename(moderator, colleague, { name: 'No' }),
      await sanctions.deleteLine(moderator, messageId),
      await sanctions.resetLink(moderator, colleague),
    ];
    expect(results.map(codeOf)).toEqual(Array(7).fill('is-a-moderator'));
    expect((await site.read(node, table)).status).toBe('playing');

    const { id } = value(await node.reports.file(other, { userId: colleague, reason: 'other' })).report;
    expect(await node.reports.queue.about(colleague, colleague)).toEqual([]);
    expect(codeOf(await node.reports.queue.close(colleague, id, 'dismissed'))).toBe('report-not-found');

    value(await sanctions.ban(null, colleague, {}));
    expect([await node.moderators.has(colleague), await node.moderators.promote(colleague)]).toEqual([
      false,
      false,
    ]);
    expect(await newsOf(other, 'report-closed')).toEqual([expect.stringContaining('upheld')]);
  });

  it('leave a moderator’s bot, and the reports about it, to others', async () => {
    const [owner, reporter] = [await promoted(), await member()];
    const session = (await node.sessions.grant(owner, {}))!;
    const bot = value(await node.accounts.bots.create(session, `Bot ${owner}`)).user.id;
    const { id } = value(await node.reports.file(reporter, { userId: bot, reason: 'abuse' })).report;
    const historyFor = async (reader: string) => value(await node.moderation.files.history(reader, bot));
    expect(await newsOf(owner, 'reported')).toEqual([]);
    expect(await historyFor(owner)).toMatchObject({ isOwn: true, reports: [] });
    expect(await historyFor(moderator)).toMatchObject({ isOwn: false, reports: [{ id }] });
    expect(codeOf(await node.reports.queue.close(owner, id, 'dismissed'))).toBe('report-not-found');
    expect(codeOf(await sanctions.ban(moderator, bot, { reason: 'no' }))).toBe('is-a-moderator');
    value(await sanctions.ban(null, bot, {}));
    expect(codeOf(await sanctions.unban(owner, bot))).toBe('is-a-moderator');
  });

  it('silence a player in rooms and tournaments for a time, and delete a line from either', async () => {
    const { id: tournamentId, ids } = await holdOn(site, 'arena', 2, { bot: false });
    const [loud, quiet] = ids as [string, string];
    const { roomId } = await site.match(node, {}, ids);
    const places = [{ roomId }, { tournamentId }];
    const speak = () => Promise.all(places.map((place) => node.chat.say(place, loud, 'noise')));
    const lines = (await speak()).map((said) => value(said).message.id);
    const messageId = lines[1]!;
    expect(codeOf(await node.reports.file(quiet, { userId: loud, reason: 'abuse', messageId }))).toBe('ok');

    const push = vi.spyOn(node.chat['needs'], 'push');
    for (const id of lines) value(await sanctions.deleteLine(moderator, id));
    await site.db.watcher.create({ data: { roomId, userId: moderator, seenAt: new Date(site.time) } });
    value(await sanctions.deleteLine(moderator, await say(roomId, loud, 'overheard')));
    expect((await actsOn(loud)).map(({ text }) => text)).toEqual([null, 'noise', 'overheard']);
    expect(push).toHaveBeenCalledWith(`private-user-${quiet}`, 'chat-deleted', { tournamentId, messageId });
    for (const place of places) expect(value(await node.chat.read(place, quiet)).messages).toEqual([]);

    value(await sanctions.silence(moderator, loud, { minutes: 60, reason: 'Too loud' }));
    expect(await newsOf(loud, 'moderated')).toContain(
      'A moderator has silenced you for 1 hour. The reason: Too loud',
    );
    await site.leap(59 * MINUTE_MS, node);
    expect(
      [
        ...(await speak()),
        await node.accounts.rename(loud, 'Rude'),
        await node.tournaments.organiser.create(
          loud,
          newTournamentSchema.parse({ name: 'Rude', format: 'arena', game: 'rps' }),
        ),
      ].map(detailOf),
    ).toEqual(Array(4).fill('A moderator has silenced you. 1 minute to go. The reason: Too loud'));
    await site.leap(MINUTE_MS, node);
    expect((await speak()).map(codeOf)).toEqual(['ok', 'ok']);
  });

  it('give a reset link that opens neither a game’s secrets nor a new moderator’s account', async () => {
    const [player, issuer] = [await member(), await promoted()];
    const issue = async (by: string) =>
      value(await sanctions.resetLink(by, player))
        .path.split('/')
        .at(-1)!;
    const check = async (token: string) => codeOf(await node.accounts.passwords.checkReset(token));
    expect(codeOf(await sanctions.resetLink(moderator, await site.guest(node)))).toBe('no-account');

    const bot = value(
      await node.accounts.bots.create((await node.sessions.grant(player, {}))!, `Bot ${player}`),
    ).user.id;
    expect(codeOf(await sanctions.resetLink(moderator, bot))).toBe('no-account');

    const orphan = await issue(issuer);
    await node.moderators.demote(issuer);
    expect(await check(orphan)).toBe('link-expired');

    const token = await issue(moderator);
    const { matchId } = await site.match(node, { game: 'battleship' }, [bot, moderator]);
    expect([await check(token), codeOf(await sanctions.resetLink(moderator, player))]).toEqual(
      Array(2).fill('holds-secrets'),
    );
    await node.matches.surrender(matchId, bot);
    await node.moderators.promote(player);
    expect(await check(token)).toBe('link-expired');
    await node.moderators.demote(player);
    value(await node.accounts.passwords.reset({ token, password: PASSWORD }));
    expect(await check(token)).toBe('link-expired');
  });

  it('tell a banned player why, and keep their address and identities taken', async () => {
    const email = 'cheat@example.org';
    const confirm = async () =>
      node.accounts.emails.confirm(/parlor_\w+/.exec((await site.mailTo(node, email)).at(-1)!.text)![0]);
    const cheat = await site.member(node, { email });
    await confirm();
    const identity = { provider: 'github', subject: 'cheat' } as const;
    await site.db.identity.create({ data: { ...identity, userId: cheat } });
    const { token: cookie } = (await node.sessions.grant(cheat, {}))!;
    for (let times = 0; times < 2; times++)
      value(await sanctions.ban(moderator, cheat, { reason: 'Engine {use}' }));
    expect(await actsOn(cheat)).toMatchObject([
      { kind: 'ban', text: 'Engine {use}', moderator: { id: moderator } },
    ]);

    const { signIns, banNotices, passwords } = node.accounts;
    value(await passwords.set(cheat, PASSWORD));
    const refusals = [
      await signIns.byPassword('192.0.2.1', { name: email, password: PASSWORD }),
      await signIns.through(identity, undefined, () => node.users.createGuest()),
      (await banNotices.read(cookie))!,
    ];
    expect(refusals.map(detailOf)).toEqual(
      Array(3).fill('This account has been banned. The reason: Engine {use}'),
    );
    await site.member(node, { email });
    expect(await confirm()).toBe('barred');

    value(await sanctions.unban(moderator, cheat, 'On appeal'));
    expect(await banNotices.read(cookie)).toBeNull();
    expect(await newsOf(cheat, 'moderated')).toEqual(['Your ban has been lifted. The reason: On appeal']);
  });
});

it('a moderator finds and directs a private tournament, in the log’s sight and with no hold on a colleague', async () => {
  const { id, ids } = await holdOn(site, 'arena', 2, { bot: false, visibility: 'private' });
  const [entrant, colleague] = ids as [string, string];
  const { access, lists, roster, controls, organiser } = node.tournaments;
  const sight = async (userId: string) => [
    (await access.admit(id, userId)).ok,
    (await lists.page({}, userId)).tournaments.some((each) => each.id === id),
  ];
  expect([await sight(moderator), await sight(await member())]).toEqual([
    [true, true],
    [false, false],
  ]);

  await node.moderators.promote(colleague);
  const overreach = [
    await roster.remove(id, moderator, colleague),
    await roster.dismiss(id, moderator, colleague),
    await roster.readmit(id, moderator, moderator),
    await roster.appoint(id, moderator, await nameOf(moderator)),
  ];
  expect(overreach.map(codeOf)).toEqual(Array(4).fill('is-a-moderator'));
  value(await roster.remove(id, moderator, entrant));
  value(await controls.cancel(id, moderator));
  value(await organiser.remove(id));
  expect((await node.moderationLog.page(undefined, { tournamentId: id })).acts).toMatchObject([
    { kind: 'tournament-delete', moderator: null, text: 'Cup' },
    { kind: 'tournament-cancel', moderator: { id: moderator } },
    { kind: 'tournament-remove', moderator: { id: moderator }, player: { id: entrant } },
  ]);
});
