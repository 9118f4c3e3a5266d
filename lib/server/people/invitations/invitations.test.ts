import { expect, it } from 'vitest';
import { PASSWORD, uniqueName } from '../../../../e2e/support/api-client';
import { runJob, TestSite, value } from '../../../../e2e/support/test-site';
import { holdOn } from '../../../../e2e/support/tournaments';
import { DAY_MS } from '../../../match/durations';
import { registrationSchema } from '../../../protocol/accounts';
import { newInvitationsSchema } from '../../../protocol/invitations';
import type { Runtime } from '../../node/wiring/runtime';
import { Sessions } from '../sessions/sessions';

const site = new TestSite();
const closed = () => site.node({ access: 'members' });

const invite = async (node: Runtime, terms: object = {}, by: string | null = null) =>
  (await node.invitations.create(by, newInvitationsSchema.parse(terms), node.ownUrl))[0]!;
const join = (node: Runtime, invitation: string | undefined, name = uniqueName()) =>
  node.accounts.registrar.create(null, registrationSchema.parse({ name, password: PASSWORD, invitation }));
const listed = async (node: Runtime, id: number) =>
  (await node.invitations.page(id + 1, node.ownUrl)).invitations.find((each) => each.id === id);

it('lets in as many as it is for, however many come at once on any nodes, and leaves no trace of the rest', async () => {
  const nodes = [await closed(), await closed()];
  const { id, link } = await invite(nodes[0]!, { uses: 2 });
  const before = await site.db.user.count();
  const results = await Promise.all([...nodes, ...nodes].map((node) => join(node, ` ${link}/?from=chat `)));
  expect(results.filter(({ ok }) => ok)).toHaveLength(2);
  expect(await site.db.user.count()).toBe(before + 2);
  expect(await listed(nodes[0]!, id)).toMatchObject({ state: 'used', used: 2, joined: { length: 2 } });
});

it('says that a name is taken only to someone who is invited, and is not used up by that', async () => {
  const node = await closed();
  const { user } = value(await join(node, (await invite(node)).link));
  expect(await join(node, undefined, user.name)).toMatchObject({ code: 'invitation-needed' });
  expect(await join(node, 'guess', user.name)).toMatchObject({ values: { state: 'unknown' } });
  const { link } = await invite(node);
  expect(await join(node, link, user.name)).toMatchObject({ code: 'name-taken' });
  value(await join(node, link));
});

it('ends when it is withdrawn, when its maker is shut out, and when it expires', async () => {
  const node = await closed();
  const { user } = value(await join(node, (await invite(node)).link));
  const [withdrawn, orphaned, lapsing] = [
    await invite(node),
    await invite(node, {}, user.id),
    await invite(node, { days: 2 }),
  ];
  for (let times = 0; times < 2; times++) value(await node.invitations.revoke(user.id, String(withdrawn.id)));
  const { acts } = await node.moderationLog.page(undefined, { moderatorId: user.id });
  expect(acts).toMatchObject([
    { kind: 'withdraw-invitation', text: `#${withdrawn.id}` },
    { kind: 'invite', text: `#${orphaned.id}` },
  ]);
  value(await node.accounts.closing.delete(user.id, PASSWORD));
  for (const { link } of [withdrawn, orphaned])
    expect(await join(node, link)).toMatchObject({ values: { state: 'withdrawn' } });

  await site.leap(2 * DAY_MS - 1, node);
  expect(await listed(node, lapsing.id)).toMatchObject({ state: 'open' });
  await site.leap(1, node);
  expect(await join(node, lapsing.link)).toMatchObject({ values: { state: 'expired' } });
  await site.leap(91 * DAY_MS, node);
  await runJob(node, 'clearing old invitations');
  expect(await listed(node, lapsing.id)).toBeUndefined();
});

it('exports the name on a member’s invitation, and erases it with them', async () => {
  const node = await closed();
  const { id, link, name } = await invite(node, { names: 'Ann Lee\nBob Ray' });
  expect(name).toBe('Ann Lee');
  const { user } = value(await join(node, link));
  let exported = '';
  for await (const piece of node.accounts.export(user.id)) exported += piece;
  expect(JSON.parse(exported).invitation).toMatchObject({ name: 'Ann Lee' });
  value(await node.accounts.closing.delete(user.id, PASSWORD));
  expect(await listed(node, id)).toMatchObject({ name: null, state: 'used', joined: [] });
});

it('is not got round through GitHub, which a member can still connect and sign in by', async () => {
  const node = await closed();
  const identity = { provider: 'github', subject: '7' } as const;
  const through = (present?: Parameters<typeof node.accounts.signIns.through>[1]) =>
    node.accounts.signIns.through(identity, present, () => node.users.createGuest());
  expect(await through()).toMatchObject({ code: 'no-guests' });
  const { user } = value(await join(node, (await invite(node)).link));
  value(await through(user));
  expect(await node.sessions.identify(value(await through()))).toMatchObject({ userId: user.id });
});

it('ends with the ban of someone who joined by it, and not when they only leave', async () => {
  const node = await closed();
  const { link } = await invite(node, { uses: 30 });
  value(await node.accounts.closing.delete(value(await join(node, link)).user.id, PASSWORD));
  const { user } = value(await join(node, link));
  value(await node.moderation.sanctions.ban(null, user.id, { refund: false }));
  expect(await join(node, link)).toMatchObject({ values: { state: 'withdrawn' } });
});

it('takes guests out of tournaments and off an outside Pusher once the site is closed, and leaves members be', async () => {
  const { node: open, id, ids } = await holdOn(site, 'swiss', 1, { visibility: 'private', guests: true });
  const { user, token } = value(await open.users.createGuest());
  value(await open.tournaments.entries.join(id, user.id));
  await site.db.user.updateMany({
    where: { id: { in: [user.id, ...ids] } },
    data: { seenAt: new Date(site.time) },
  });
  const session = (await open.sessions.identify(token))!;

  const node = await closed();
  await runJob(node, 'withdrawing guests');
  expect(await site.db.entrant.findMany({ where: { tournamentId: id, active: true } })).toMatchObject([
    { userId: ids[0] },
  ]);
  const disconnected: string[] = [];
  const pusher = { disconnect: (each: string) => void disconnected.push(each) } as any;
  for (const each of [open, node]) await new Sessions({ ...each, pusher }).disconnectGuests();
  expect(disconnected).toEqual([session.id]);
  expect(await node.sessions.identify(token, true)).toEqual(session);
});
