import { expect, it } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { MAX_OPEN_ROOMS } from '../../../protocol/limits';
import { settingsSchema } from '../../../protocol/settings';
import { newId } from '../../platform/base/ids';
import { createWithinQuota } from './quota';

const site = new TestSite();

it('counts only the rooms that wait for an opponent, and none with the limits off', async () => {
  const [node, unlimited] = [await site.node({ limits: true }), await site.node()];
  const ownerId = await site.guest(node);
  const create = (on = node, ai?: number) =>
    createWithinQuota(on, ownerId, settingsSchema.parse({ game: 'rps', ai }));
  const { id } = value(await create()).room;
  const row = await site.db.room.findUniqueOrThrow({ where: { id } });
  await site.db.room.createMany({
    data: Array.from({ length: MAX_OPEN_ROOMS - 1 }, () => ({ ...row, id: newId() })),
  });

  expect(await create()).toMatchObject({ code: 'too-many-rooms' });
  expect((await create(node, 1)).ok).toBe(true);
  await node.rooms.join(id, await site.guest(node));
  expect([(await create()).ok, (await create()).ok, (await create(unlimited)).ok]).toEqual([
    true,
    false,
    true,
  ]);
});
