import { beforeAll, expect, it } from 'vitest';
import { TestSite } from '../../../../e2e/support/test-site';
import { upkeep } from './upkeep';

const site = new TestSite('');

const users = Array.from({ length: 2000 }, (_, index) => ({ id: `${index}`, name: '', nameKey: `${index}` }));

beforeAll(async () => {
  await site.db.user.createMany({ data: users });
  await upkeep(site.db);
});

it('takes statistics from a small sample', async () => {
  expect(
    await site.db.$queryRaw`SELECT cardinality(histogram_bounds) - 1 AS buckets FROM pg_stats
      WHERE tablename = 'User' AND attname = 'id'`,
  ).toEqual([{ buckets: 10 }]);
});

it('vacuums a table once a tenth of it has changed, and no other', async () => {
  const rename = (count: number) =>
    site.db.user.updateMany({
      where: { id: { in: users.slice(0, count).map(({ id }) => id) } },
      data: { name: 'New' },
    });
  await rename(200);
  expect(await upkeep(site.db)).toEqual([]);
  await rename(100);
  expect(await upkeep(site.db)).toEqual(['"User"']);
  expect(await upkeep(site.db)).toEqual([]);
});
