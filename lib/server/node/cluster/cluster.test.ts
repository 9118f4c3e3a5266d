import { expect, it } from 'vitest';
import { PASSWORD, uniqueName } from '../../../../e2e/support/api-client';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { transact } from '../../platform/db/query';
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
  await transact(site.db, (tx) => node.bulletins.post(tx, 'match-deleted', [matchId]));
  value(await other.matches.get(matchId, null));
  await other.bulletins.read();
  expect(await other.matches.get(matchId, null)).toMatchObject({ code: 'match-not-found' });
});

it.each(['renames', 'registers'])(
  'has every node drop the old name of one who %s on a node that dies at the commit',
  async (deed) => {
    const other = await site.node();
    const table = await site.match(other);
    const [userId, name] = [table.players[0]!, uniqueName()];
    const commit = site.db.$transaction.bind(site.db) as (work: unknown) => Promise<unknown>;
    const killed = (work: unknown) => commit(work).then(() => Promise.reject(new Error('Killed')));
    const { accounts } = await site.node({ db: Object.create(site.db, { $transaction: { value: killed } }) });
    await expect(
      deed === 'renames'
        ? accounts.rename(userId, name)
        : accounts.registrar.register(userId, { name, password: PASSWORD, bot: false }),
    ).rejects.toThrow('Killed');

    await other.bulletins.read();
    expect((await site.read(other, table)).players[0].name).toBe(name);
  },
);
