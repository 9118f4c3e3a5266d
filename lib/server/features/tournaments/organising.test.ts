import { describe, expect, it } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { holdOn } from '../../../../e2e/support/tournaments';
import { DAY_MS, MINUTE_MS } from '../../../match/durations';
import { tournamentChangeSchema } from '../../../protocol/organising';
import { problemOf } from '../../platform/language/wording';

const site = new TestSite();

async function hold(...given: [format: string, size: number, terms?: Record<string, unknown>]) {
  const held = await holdOn(site, ...given);
  const { node, id } = held;
  const read = async (each = id) => value(await node.tournaments.board(each)).tournament;
  const creator = (await read()).creator.id;
  return {
    ...held,
    ...node.tournaments,
    read,
    creator,
    edit: (change: object) =>
      node.tournaments.organiser.edit(id, creator, tournamentChangeSchema.parse(change)),
    kinds: async () => (await node.tournaments.log(id)).acts.map(({ kind }) => kind).reverse(),
    newsOf: async (userId: string) =>
      value(await node.inboxes.read(userId)).notifications.flatMap((each) =>
        each.kind === 'tournament' ? each.news : [],
      ),
  };
}

const inDays = (days: number) => new Date(site.time + days * DAY_MS).toISOString();

describe('the schedule', () => {
  it('reminds once, and makes each week once at its local hour, until four have had no game', async () => {
    site.time = Date.parse('2020-03-20T12:00Z');
    const weekly = { timeZone: 'Europe/Paris' };
    const cup = await hold('swiss', 1, {
      startsAt: '2020-03-24T19:00:00+01:00',
      weekly,
      visibility: 'private',
      rounds: 3,
    });
    const { node, id, ids, creator, read, newsOf } = cup;
    const other = await site.node();
    const runBoth = () => Promise.all([node, other].map(({ tournaments }) => tournaments.schedule.run()));
    const helper = await site.member(node);
    value(await cup.roster.appoint(id, creator, (await node.users.get(helper)).name));

    await site.leap(Date.parse('2020-03-24T17:44Z') - site.time, node);
    await runBoth();
    expect(await newsOf(ids[0]!)).toEqual([]);
    await site.leap(MINUTE_MS, node);
    await runBoth();
    expect(await newsOf(ids[0]!)).toEqual(['soon']);
    await node.inboxes.markRead(ids[0]!);
    await site.leap(MINUTE_MS, node);
    await runBoth();
    expect(value(await node.inboxes.read(ids[0]!)).unread).toBe(0);

    const starts: string[] = [];
    for (let week: string | null = id; week !== null; week = (await read(week)).nextId) {
      const tournament = await read(week);
      starts.push(tournament.startsAt.slice(5, 16));
      expect(tournament).toMatchObject({ rounds: 3, visibility: 'private', weekly });
      expect(value(await cup.entries.role(week, helper)).mayDirect).toBe(true);
      // The site is down for all of the third week.
      await site.leap(
        Date.parse(tournament.startsAt) - site.time + (starts.length === 2 ? 8 * DAY_MS : 0),
        node,
      );
      await cup.direct();
      await runBoth();
    }
    expect(starts).toEqual(['03-24T18:00', '03-31T17:00', '04-14T17:00', '04-21T17:00']);
    expect(await site.db.tournament.count({ where: { creatorId: creator } })).toBe(4);
    expect(await newsOf(ids[0]!)).toEqual(['tooFew']);
  });

  it('ends a series that is cancelled before its start, or whose creator is banned', async () => {
    for (const stop of ['cancel', 'ban']) {
      const { node, id, creator, controls, schedule, direct, read } = await hold('arena', 0, {
        weekly: { timeZone: 'UTC' },
      });
      await (stop === 'ban' ? node.accounts.closing.ban(creator) : controls.cancel(id, creator));
      await site.leap(5 * MINUTE_MS, node);
      await direct();
      await schedule.run();
      expect(await read()).toMatchObject({ weekly: null, nextId: null });
    }
  });
});

describe('a director', () => {
  it('edits what is not yet fixed, and the log says what changed', async () => {
    const { node, id, ids, edit, start, direct, play, newsOf, read } = await hold('swiss', 4, {
      restSeconds: 600,
    });
    const detailOf = async (change: object) => {
      const result = await edit(change);
      return result.ok ? 'taken' : problemOf(result).detail;
    };
    for (const [change, words] of [
      [{ startsAt: inDays(91) }, '90 days'],
      [{ startsAt: inDays(-1) }, 'has passed'],
      [{ startsAt: inDays(1), startsInMinutes: 1 }, 'not both'],
      [{ weekly: { timeZone: 'Mars/Olympus' } }, 'time zone'],
      [{ guests: true }, 'private'],
      [{ minutes: 10 }, 'arena'],
      [{ admits: 'people' }, 'someone has joined'],
    ] as const)
      expect(await detailOf(change)).toContain(words);

    const change = {
      name: 'n'.repeat(80),
      description: ' a\r\nb ',
      startsAt: inDays(90),
      clock: { daysPerMove: 2 },
    };
    value(await edit(change));
    expect(value(await edit(change)).tournament).toMatchObject({
      description: 'a\nb',
      acts: 1,
      settings: { clock: { daysPerMove: 2 } },
    });
    expect((await node.tournaments.log(id)).acts).toMatchObject([
      { terms: ['name', 'description', 'startsAt', 'clock'] },
    ]);
    expect(await newsOf(ids[0]!)).toEqual(['moved']);

    await start();
    expect(await detailOf({ clock: { initialSeconds: 60 } })).toContain('has started');
    for (const game of (await direct()).playing) await play(game);
    expect((await direct()).playing).toEqual([]);
    value(await edit({ restSeconds: 0 }));
    expect((await direct()).playing).toHaveLength(2);
    expect(await detailOf({ rounds: 1 })).toContain('played already');
    expect(await read()).toMatchObject({ round: 2, rounds: 7 });
  });

  it('pauses, removes, corrects and ends, and so may a co-director or a moderator', async () => {
    const cup = await hold('swiss', 4, { restSeconds: 0 });
    const { node, id, ids, creator, controls, roster, entries, direct, play, newsOf } = cup;
    const [helper, moderator] = [await site.member(node), await site.member(node)];
    await node.moderators.promote(moderator);
    await cup.start();
    const games = (await direct()).playing;
    expect(await controls.setPaused(id, helper, true)).toMatchObject({ code: 'not-the-creator' });
    value(await roster.appoint(id, creator, (await node.users.get(helper)).name.toUpperCase()));
    for (let tap = 0; tap < 2; tap++) value(await controls.setPaused(id, helper, true));
    for (const game of games) await play(game);
    const { playing, latest } = await direct();
    expect(playing).toEqual([]);

    const game = latest.results[0]!;
    const ratings = await site.db.rating.findMany();
    const correct = (decision: object) =>
      controls.correct(id, moderator, String(game.id), { outcome: 'tie', score: null, ...decision });
    expect(await correct({ score: [1, 0] })).toMatchObject({ code: 'invalid-request' });
    for (let tap = 0; tap < 2; tap++) value(await correct({}));
    expect((await direct()).standings.map(({ points }) => points)).toEqual([2, 1, 1, 0]);
    expect(await site.db.rating.findMany()).toEqual(ratings);
    expect(await newsOf(game.players[0].id)).toEqual(['corrected']);
    expect((await node.moderationLog.page(undefined)).acts[0]).toMatchObject({
      kind: 'tournament-correct',
      tournamentId: id,
      moderator: { id: moderator },
    });
    expect((await node.tournaments.log(id)).acts[0]).toMatchObject({
      director: null,
      players: game.players,
      before: { outcome: game.outcome },
    });

    const [gone, place] = [ids[3]!, { tournamentId: id }];
    value(await node.chat.say(place, gone, 'hello'));
    value(await roster.remove(id, helper, gone));
    expect(await newsOf(gone)).toEqual(['removed']);
    expect(await entries.join(id, gone)).toMatchObject({ code: 'entrant-removed' });
    expect(await node.chat.say(place, gone, 'hello')).toMatchObject({ code: 'not-entered' });
    expect(value(await node.chat.read(place, helper)).messages).toHaveLength(1);
    value(await controls.setPaused(id, creator, false));
    expect((await direct()).playing).toHaveLength(1);
    value(await roster.readmit(id, creator, gone));
    value(await entries.join(id, gone));

    value(await roster.dismiss(id, creator, helper));
    expect(await controls.end(id, helper)).toMatchObject({ code: 'not-the-creator' });
    value(await controls.end(id, creator));
    expect(await direct()).toMatchObject({ tournament: { status: 'finished' }, playing: [] });
    expect((await cup.kinds()).join(' ')).toBe(
      'start appoint pause correct remove resume readmit dismiss end',
    );
  });

  it('makes it private, and its entrants can still see it after withdrawing', async () => {
    const { id, ids, access, entries, edit } = await hold('swiss', 1);
    value(await edit({ visibility: 'private' }));
    value(await entries.withdraw(id, ids[0]!));
    expect([(await access.admit(id, ids[0]!)).ok, (await access.admit(id, null)).ok]).toEqual([true, false]);
  });

  it('cancels one that runs, which tells its entrants and stays listed', async () => {
    const { id, ids, creator, controls, lists, start, direct, newsOf } = await hold('arena', 2);
    await start();
    await direct();
    value(await controls.cancel(id, creator));
    expect([await newsOf(ids[0]!), await newsOf(creator)]).toEqual([['cancelled'], []]);
    expect((await lists.page({ status: 'cancelled' }, null)).tournaments.map((each) => each.id)).toContain(
      id,
    );
  });
});

describe('an entrant', () => {
  it('is promised no game after their last, and has nothing to withdraw from', async () => {
    const { id, ids, entries, start, direct, play } = await hold('round-robin', 3);
    await start();
    for (let game = 0; game < 2; game++) await play((await direct()).playing[0]!);
    const last = (await direct()).playing[0]!;
    const done = ids.find((each) => !last.players.some((player) => player.id === each))!;
    expect(value(await entries.read(id, done)).entry).toEqual({ active: false, roomId: null });
    value(await entries.withdraw(id, done));
    expect((await direct()).standings.map(({ active }) => active)).toEqual([true, true, true]);
  });

  it('is told of being withdrawn for not coming, and cannot return to an arena’s last games', async () => {
    const { node, id, ids, entries, start, direct, act, runOutClocks, newsOf } = await hold('arena', 2, {
      minutes: 10,
    });
    const [there, away] = ids as [string, string];
    await start();
    await act((await direct()).playing[0]!, there, 'rock');
    await runOutClocks();
    await direct();
    expect([await newsOf(there), await newsOf(away)]).toEqual([[], ['withdrawn']]);
    expect(value(await entries.role(id, away))).toMatchObject({ isWithdrawn: true, joinRefusal: null });
    await site.leap(7 * MINUTE_MS, node);
    expect(value(await entries.role(id, away)).joinRefusal).toBe('tournament-over');
  });
});
