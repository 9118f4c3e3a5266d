import { expect, it } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { WIPE_OUT } from '../../../../e2e/support/transcripts';
import { writeRecord } from '../../../games/reversi/records/write';

const site = new TestSite();

it('gives a result to a game that the count decided with moves left, and no ending to one played out', async () => {
  const node = await site.node();
  const timed = await site.match(node, { clock: { initialSeconds: 60, onTimeout: 'pass' } });
  await site.play(node, timed, 'e6f4');
  await site.pass(62_000, node);
  await site.play(node, timed, 'd6');
  await site.pass(62_000, node);
  expect((await site.read(node, timed)).result).toEqual({ winner: 1, reason: 'score' });
  const record = value(await node.coach.exports.recordOf(timed.matchId));
  expect(writeRecord(record, 'pgn')).toContain('[Result "0-1"]');

  const whole = await site.match(node);
  await site.play(node, whole, WIPE_OUT);
  expect(value(await node.coach.exports.recordOf(whole.matchId)).ending).toBeUndefined();
});

it('has an opening’s moves, which took no time', async () => {
  const node = await site.node();
  const table = await site.match(node, { options: { opening: 'f5d6c3' } });
  await site.pass(700, node);
  await site.play(node, table, 'd3c4');
  expect(value(await node.coach.exports.recordOf(table.matchId))).toMatchObject({
    moves: 'f5d6c3d3c4',
    spentMs: [null, null, null, 700, 0],
    tags: { Event: 'Casual game' },
  });
});

it('has only the moves that stand after a takeback, each with the time of its last playing', async () => {
  const node = await site.node();
  const table = await site.match(node, { rated: false, clock: { initialSeconds: 600 } });
  const ask = async (seat: number) => value(await node.matches.takeBack(table.matchId, table.players[seat]!));
  async function playAfter(ms: number, cell: string) {
    await site.pass(ms, node);
    await site.play(node, table, cell);
  }
  await playAfter(100, 'f5');
  await playAfter(200, 'd6');
  await playAfter(300, 'c3');
  await ask(1);
  await site.pass(900, node);
  await ask(0);
  await playAfter(400, 'd6');
  await site.pass(500, node);
  await ask(1);
  value(await node.matches.cancelTakeback(table.matchId, table.players[0]!));
  await playAfter(600, 'c5');
  expect(value(await node.coach.exports.recordOf(table.matchId))).toMatchObject({
    moves: 'f5d6c5',
    spentMs: [100, 400, 1100],
  });
});

it.each([
  [{ initialSeconds: 600, incrementSeconds: 5 }, '600+5'],
  [{ daysPerMove: 2 }, '1/172800'],
  [null, undefined],
])('has the date, the ratings, the clock %j and each move’s time', async (clock, TimeControl) => {
  const node = await site.node();
  const table = await site.match(node, { clock });
  const Date = new globalThis.Date(site.time).toISOString().slice(0, 10).replaceAll('-', '.');
  for (const [cell, ms] of [
    ['f5', 1500],
    ['d6', 0],
    ['c3', 4000],
  ] as const) {
    await site.pass(ms, node);
    await site.play(node, table, cell);
  }
  value(await node.matches.surrender(table.matchId, table.players[1]!));
  const { ratings } = await site.read(node, table);
  const { tags, spentMs } = value(await (await site.node()).coach.exports.recordOf(table.matchId));
  expect(spentMs).toEqual([1500, 0, 4000]);
  expect(tags).toEqual({
    Event: 'Rated game',
    Date,
    UTCTime: expect.stringMatching(/^\d\d:\d\d:\d\d$/),
    BlackElo: String(ratings![0]!.before),
    WhiteElo: String(ratings![1]!.before),
    TimeControl,
    GameId: table.matchId,
  });
});
