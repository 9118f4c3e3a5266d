import { expect, it, vi } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';

const site = new TestSite();

it('exports a finished match’s history as its player sees it, and loads none into the cache', async () => {
  const node = await site.node();
  const { matchId, players } = await site.match(node, { game: 'rps' });
  const [first, second] = players as [string, string];
  for (const [userId, hand] of [
    [first, 'rock'],
    [second, 'paper'],
    [first, 'scissors'],
  ] as const)
    value(await node.matches.act(matchId, userId, { action: { type: 'throw', hand } }));
  value(await node.matches.surrender(matchId, second));

  for (const userId of players) {
    const fresh = await site.node();
    const history = vi.spyOn(fresh.matches, 'history');
    let text = '';
    for await (const piece of fresh.accounts.export(userId)) text += piece;
    const [{ steps }] = JSON.parse(text).matches;
    expect(steps).toHaveLength(5);
    expect(steps).toEqual(value(await node.matches.history(matchId, userId)));
    expect(history).not.toHaveBeenCalled();
  }
});
