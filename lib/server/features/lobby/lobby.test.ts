import { expect, it } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { range } from '../../../games/range';
import { MINUTE_MS } from '../../../match/durations';
import { LOBBY_CHANNEL } from '../../../protocol/channels';
import { PAGE_SIZE } from '../../../protocol/limits';
import { settingsSchema } from '../../../protocol/settings';
import { transact } from '../../platform/db/query';
import { MOST_LOBBY_PUSHES } from '../../play/room-state/announce';
import { tendLobby } from './deserted';

const site = new TestSite();
const settings = settingsSchema.parse({ game: 'rps' });

it('shares its rooms between readers, and shows a change at once on a node that was not told', async () => {
  const [node, other] = [await site.node(), await site.node()];
  const [owner, visitor] = [await site.guest(node), await site.guest(node)];
  const listed = async () => (await other.lobby.read(null)).rooms;
  expect(await listed()).toEqual([]);

  const room = value(await node.rooms.create(owner, settings));
  expect(await listed()).toEqual([room]);
  expect((await listed())[0]).toBe((await listed())[0]);
  value(await node.rooms.join(room.id, visitor));
  expect(await listed()).toEqual([]);
  value(await node.rooms.leave(room.id, owner));
  expect(await listed()).toMatchObject([{ ownerId: visitor }]);
  value(await node.rooms.leave(room.id, visitor));
  expect(await listed()).toEqual([]);
});

it('tells watchers of a few of one player’s many rooms, and then to fetch the rest', async () => {
  const node = await site.node();
  const owner = await site.guest(node);
  for (let count = 0; count < 3 * MOST_LOBBY_PUSHES; count++) value(await node.rooms.create(owner, settings));
  const events: string[] = [];
  await node.hub.subscribe(LOBBY_CHANNEL, (frame) =>
    events.push(/"event":"([\w-]+)"/.exec(String(frame))![1]!),
  );
  const expectFew = (event: string) =>
    expect(events.splice(0)).toEqual([...range(MOST_LOBBY_PUSHES).map(() => event), 'rooms-changed']);
  const beSeen = () => (node.presence.touch(owner), node.presence.flush());

  await beSeen();
  await site.leap(3 * MINUTE_MS, node);
  await tendLobby(node);
  expectFew('room-closed');

  await beSeen();
  await tendLobby(node);
  expectFew('room');
  expect((await node.lobby.read(null)).rooms).toHaveLength(PAGE_SIZE);

  await transact(site.db, (tx) => node.rooms.refreshPlayer(tx, owner));
  expectFew('room');
  await node.rooms.withdraw(owner);
  expectFew('room-closed');
});
