import { expect, it } from 'vitest';
import { TestSite } from '../../../../e2e/support/test-site';
import { upkeep } from './upkeep';

const site = new TestSite('');

it('vacuums a table once a tenth of it has changed, and no other', async () => {
  const users = Array.from({ length: 2000 }, (_, index) => ({
    id: `${index}`,
    name: '',
    nameKey: `${index}`,
  }));
  const rename = (count: number) =>
    site.db.user.updateMany({
      where: { id: { in: users.slice(0, count).map(({ id }) => id) } },
      data: { name: 'New' },
    });
  await site.db.user.createMany({ data: users });
  await upkeep(site.db);

  await rename(200);
  expect(await upkeep(site.db)).toEqual([]);
  await rename(100);
  expect(await upkeep(site.db)).toEqual(['"User"']);
  expect(await upkeep(site.db)).toEqual([]);
});
