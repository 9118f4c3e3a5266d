import { expect, it } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { MAX_OPEN_ROOMS } from '../../../protocol/limits';
import { settingsSchema } from '../../../protocol/settings';
import { newId } from '../../platform/base/ids';

const site = new TestSite();

it('counts only the rooms that wait for an opponent, and none with the limits off', async () => {
  const [node, unlimited] = [await site.node({ limits: true }), await site.node()];
  const ownerId = await site.guest(node);
  const create = (on = node, ai?: number) =>
    on.rooms.create(ownerId, settingsSchema.parse({ game: 'rps', ai }));
  const { id } = value(await create());
  const row = await site.db.room.findUniqueOrThrow({ where: { id } });
  await site.db.room.createMany({
    data: Array.from({ length: MAX_OPEN_ROOMS - 1 }, () => ({ ...row, id: newId() })),
  });

  expect(await create()).toMatchObject({ code: 'too-many-rooms' });
  const withComputer = value(await create(node, 1));
  expect(await node.rooms.configure(withComputer.id, ownerId, { ai: null })).toMatchObject({
    code: 'too-many-rooms',
  });
  value(await node.rooms.configure(id, ownerId, { rated: false }));
  await node.rooms.join(id, await site.guest(node));
  const both = await Promise.all([create(), create()]);
  expect([...both, await create(unlimited)].map(({ ok }) => ok)).toEqual([true, false, true]);
});
