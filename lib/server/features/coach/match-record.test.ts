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
  const { record } = value(await node.coach.recordOf(timed.matchId, null));
  expect(writeRecord(record, 'pgn')).toContain('[Result "0-1"]');

  const whole = await site.match(node);
  await site.play(node, whole, WIPE_OUT);
  expect(value(await node.coach.recordOf(whole.matchId, null)).record.ending).toBeUndefined();
});
