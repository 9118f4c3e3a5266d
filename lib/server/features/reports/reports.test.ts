import { describe, expect, it } from 'vitest';
import { codeOf, moderatedSite } from '../../../../e2e/support/moderated-site';
import { runJob, value } from '../../../../e2e/support/test-site';
import { THROWN_AWAY } from '../../../../e2e/support/transcripts';
import { range } from '../../../games/range';
import { DAY_MS } from '../../../match/durations';
import type { Runtime } from '../../node/wiring/runtime';

let node: Runtime;
let sanctions: Runtime['moderation']['sanctions'];
let moderator: string;
const { site, member, promoted, nameOf, actsOn, say, newsOf, exportOf, beat } = moderatedSite(
  (ready, id) => ([node, sanctions, moderator] = [ready, ready.moderation.sanctions, id]),
);

describe('reports', () => {
  it('keep their own copy of the chat, and their reporter hears when they are closed', async () => {
    const { roomId, players } = await site.match(node, { rated: false });
    const [victim, bully] = players as [string, string];
    await say(roomId, victim, 'good luck');
    const messageId = await say(roomId, bully, 'you are awful');
    await say(roomId, victim, 'later');
    const report = { userId: bully, reason: 'abuse', messageId } as const;
    const [first, again] = await Promise.all([
      node.reports.file(victim, report),
      node.reports.file(victim, report),
    ]);
    expect(again).toEqual(first);
    expect(await newsOf(moderator, 'reported')).toEqual(['A new report has come in']);

    await site.db.room.delete({ where: { id: roomId } });
    expect(await node.reports.queue.about(moderator, bully)).toMatchObject([
      {
        outcome: null,
        lines: [{ text: 'good luck' }, { id: messageId, text: 'you are awful', isInChat: false }],
      },
    ]);
    const { id } = value(first).report;
    const closings = await Promise.all(
      [moderator, await promoted()].map((by) => node.reports.queue.close(by, id, 'dismissed')),
    );
    expect(closings.map(codeOf).sort()).toEqual(['ok', 'report-closed']);
    expect(await newsOf(victim, 'report-closed')).toEqual([
      `A moderator dismissed your report about ${await nameOf(bully)}`,
    ]);
    expect(await actsOn(bully)).toMatchObject([{ kind: 'report-dismissed' }]);

    await site.leap(366 * DAY_MS, node);
    await runJob(node, 'clearing old reports');
    expect(await site.db.quotedLine.count({ where: { reportId: id } })).toBe(0);
  });

  it('take only evidence that the reporter can read, and show no moderator a running game’s audience', async () => {
    const [rival, fan, heckler, stranger] = [await member(), await member(), await member(), await member()];
    const { roomId, matchId } = await site.match(node, { rated: false }, [moderator, rival]);
    await site.db.watcher.createMany({
      data: [fan, heckler].map((userId) => ({ roomId, userId, seenAt: new Date(site.time) })),
    });
    const messageId = await say(roomId, heckler, 'play d3, fool');
    const file = async (by: string, fields: object) =>
      codeOf(await node.reports.file(by, { userId: heckler, reason: 'abuse', ...fields }));
    expect([
      await file(stranger, { messageId }),
      await file(rival, { messageId }),
      await file(fan, { messageId, userId: rival }),
      await file(fan, { matchId }),
      await file(fan, { matchId, userId: rival }),
      await file(heckler, {}),
      await file(fan, { messageId, comment: 'said to play d3' }),
    ]).toEqual([
      ...Array(3).fill('message-not-found'),
      'not-their-match',
      'match-unfinished',
      'not-yourself',
      'ok',
    ]);

    value(await sanctions.deleteLine(moderator, messageId));
    const seen = async () => JSON.stringify(value(await node.moderation.files.history(moderator, heckler)));
    expect(await seen()).toContain('"isWithheld":true');
    expect(await seen()).not.toContain('play d3');
    await node.matches.surrender(matchId, rival);
    expect(await seen()).toContain('play d3, fool');
  });

  it('are limited to 20 a day', async () => {
    const [reporter, userId] = [await member(), await member()];
    const file = async (count: number) =>
      codeOf(await node.reports.file(reporter, { userId, reason: 'other', comment: String(count) }));
    for (const count of range(20)) expect(await file(count)).toBe('ok');
    expect(await file(20)).toBe('too-many-reports');
    await site.leap(DAY_MS, node);
    expect(await file(20)).toBe('ok');
  });

  it('and the log lose a deleted player’s name and words, and an export names no reporter or moderator', async () => {
    const [reporter, leaver] = [await member(), await member()];
    const name = await nameOf(leaver);
    const { roomId, matchId } = await beat(leaver, reporter);
    const messageId = await say(roomId, leaver, 'my own words');
    const { id } = value(
      await node.reports.file(reporter, {
        userId: leaver,
        reason: 'abuse',
        matchId,
        comment: `${name} is rude`,
      }),
    ).report;
    expect(JSON.parse(await exportOf(leaver))).toMatchObject({ reportsAboutYou: [], quotedChat: [] });
    value(await node.reports.queue.close(moderator, id, 'upheld'));
    value(await sanctions.deleteLine(moderator, messageId));
    value(await sanctions.silence(moderator, leaver, { minutes: 5, reason: `Enough, ${name}` }));
    value(await sanctions.rename(moderator, leaver, { name: `${name} II` }));

    const exported = await exportOf(leaver);
    const { reportsAboutYou, quotedChat, moderation } = JSON.parse(exported);
    expect([reportsAboutYou, quotedChat, moderation]).toMatchObject([
      [{ outcome: 'upheld' }],
      [{ text: 'my own words' }],
      { length: 4 },
    ]);
    expect(JSON.stringify(reportsAboutYou)).not.toContain(reporter);
    expect(exported).not.toContain(moderator);
    expect(JSON.parse(await exportOf(reporter)).reportsMade).toMatchObject([{ comment: `${name} is rude` }]);

    value(await node.accounts.closing.delete(leaver, undefined));
    const { db } = site;
    const rows = [
      db.user.findMany(),
      db.report.findMany(),
      db.quotedLine.findMany(),
      db.moderationAct.findMany(),
      db.notification.findMany(),
    ];
    expect(JSON.stringify(await Promise.all(rows))).not.toMatch(new RegExp(`${name}|my own words`));
    expect(value(await node.moderation.files.history(moderator, leaver))).toMatchObject({
      reports: { length: 1 },
      acts: { length: 4 },
    });
    expect(value(await sanctions.ban(moderator, leaver, { refund: true })).refunded).toEqual({
      players: 1,
      points: 20,
    });
  });
});

it('fair play samples rated games, a player’s and their peers’ against others, and reviews only finished ones', async () => {
  const [suspect, peer, third] = [await member(), await member(), await member()];
  const { fairPlay } = node.coach;
  const { matchId } = await beat(suspect, peer, {}, THROWN_AWAY.slice(0, 50));
  await beat(suspect, peer, { rated: false });
  const apart = await beat(peer, third);
  await site.db.rating.updateMany({ where: { userId: { in: [suspect, peer] } }, data: { elo: 2400 } });

  const { games, peerGames, peerRatings } = value(await fairPlay.sample(suspect));
  expect([games, peerGames[0], peerRatings[0]]).toMatchObject([
    [{ match: { id: matchId }, seat: 0 }],
    { match: { id: apart.matchId }, seat: 0 },
    2400,
  ]);
  expect(peerGames.map(({ match }) => match.id)).not.toContain(matchId);

  const steps = [];
  while (steps.length < 4) steps.push(value(await fairPlay.advance(moderator, matchId)).figures);
  const figures = { accuracy: expect.any(Number), agreement: expect.any(Number), medianMs: 0, spread: 0 };
  expect(steps).toEqual([null, null, null, [figures, figures]]);
  const running = await site.match(node, {}, [suspect, moderator]);
  expect(
    [await fairPlay.advance(moderator, running.matchId), await fairPlay.advance(moderator, matchId)].map(
      codeOf,
    ),
  ).toEqual(['match-unfinished', 'engine-closed']);
});
