import fs from 'node:fs';
import { expect, it } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';

const site = new TestSite();

it('migrates to the count of games against registered players that playing them gives', async () => {
  const node = await site.node();
  async function beat(winner: string, loser: string) {
    const table = await site.match(node, {}, [winner, loser]);
    await site.play(node, table, 'e6f4');
    value(await node.matches.surrender(table.matchId, loser));
  }
  const [player, joiner, guest] = [await site.guest(node), await site.guest(node), await site.guest(node)];
  const member = await site.member(node);
  await beat(guest, player);
  await beat(member, player);
  await beat(player, member);
  await beat(joiner, player);
  await beat(player, joiner);
  await beat(joiner, guest);
  for (const guestId of [player, joiner]) await site.member(node, { guestId });
  await beat(member, player);
  await beat(player, joiner);
  await beat(player, guest);
  await beat(joiner, player);

  const counts = async () =>
    Promise.all(
      [player, joiner, guest, member].map(
        async (userId) => (await site.db.rating.findFirst({ where: { userId } }))!.rankedGames,
      ),
    );
  expect(await counts()).toEqual([5, 2, 1, 1]);
  await site.db.rating.updateMany({ data: { rankedGames: 0 } });
  const migration = fs.readFileSync(
    'prisma/migrations/20270104092000_accounts_and_mail/migration.sql',
    'utf8',
  );
  await site.db.$executeRawUnsafe(migration.slice(migration.indexOf('WITH entry')));
  expect(await counts()).toEqual([5, 2, 1, 1]);
});
