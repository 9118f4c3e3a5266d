import { expect, it } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { Roster } from './roster';

const site = new TestSite();

it('lets in a node with a new secret once the killed one’s row has run out, and notices who has gone', async () => {
  const node = await site.node();
  const [killed, next, third] = ['old', 'new', 'new'].map((fingerprint) => new Roster(node, fingerprint));
  await killed!.join();
  const joining = next!.join();
  await expect.poll(() => next!.others).toEqual([killed!.id]);
  site.time += 5000;
  await joining;

  await third!.join();
  expect([await next!.renew(), next!.others]).toEqual([false, [third!.id]]);
  await third!.leave();
  expect([await next!.renew(), next!.others]).toEqual([true, []]);
});

it('has a node with no Redis forget a match that another has deleted', async () => {
  const [node, other] = [await site.node(), await site.node()];
  const { matchId, players } = await site.match(node);
  value(await other.matches.surrender(matchId, players[0]!));
  await site.db.match.delete({ where: { id: matchId } });
  await node.bulletins.post('match-deleted', matchId);
  value(await other.matches.get(matchId, null));
  await other.bulletins.read();
  expect(await other.matches.get(matchId, null)).toMatchObject({ code: 'match-not-found' });
});
