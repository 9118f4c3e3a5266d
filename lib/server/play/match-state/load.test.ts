import { expect, it, vi } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { range } from '../../../games/range';
import { STEPS_AT_ONCE } from './load';

const site = new TestSite();

it('loads, catches up with, shows and exports a log of several pages, a page at a time', async () => {
  const [node, behind] = [await site.node(), await site.node()];
  const table = await site.match(node, { game: 'rps' });
  const { matchId, players } = table;
  await site.read(behind, table);
  const throws = 3 * STEPS_AT_ONCE;
  const action = { type: 'throw', hand: 'rock' };
  for (const n of range(throws)) value(await node.matches.act(matchId, players[n % 2]!, { action }));

  const read = vi.spyOn(site.db.$statements, 'alone');
  const history = value(await node.matches.history(matchId, null));
  expect(history.map(({ seq }) => seq)).toEqual(range(throws + 1));
  for (const other of [behind, await site.node()]) {
    expect(await site.read(other, table)).toEqual(await site.read(node, table));
    expect(value(await other.matches.history(matchId, null))).toEqual(history);
  }

  value(await node.matches.surrender(matchId, players[0]!));
  let text = '';
  for await (const piece of node.accounts.export(players[0]!)) text += piece;
  expect(JSON.parse(text).matches[0].steps).toEqual(value(await node.matches.history(matchId, players[0]!)));
  expect(Math.max(...read.mock.settledResults.map(({ value }) => value.length))).toBe(STEPS_AT_ONCE);
});
