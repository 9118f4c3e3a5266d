import { expect, it } from 'vitest';
import { TestSite, value, type Table } from '../../../../e2e/support/test-site';
import { place } from '../../../../e2e/support/transcripts';
import type { ReversiOptions, ReversiView } from '../../../games/reversi/game';
import balanced from '../../../games/reversi/openings/balanced.json';
import { settingsSchema } from '../../../protocol/settings';
import type { Runtime } from '../../node/wiring/runtime';
import { latestMatches } from '../match-state/past-matches';

const site = new TestSite();
const RANDOM = { options: { opening: 'random' } };

async function look(node: Runtime, roomId: string) {
  const match = value(await node.matches.get(value(await node.rooms.get(roomId)).matchId!, null));
  const ids = match.players.map(({ id }) => id);
  return {
    ...match,
    ids,
    view: match.view as ReversiView,
    opening: (match.options as ReversiOptions).opening,
  };
}

/** Each side moves once, and Black gives up. */
async function finish(node: Runtime, { roomId }: Table) {
  for (let move = 0; move < 2; move++) {
    const { id, ids, toAct, view } = await look(node, roomId);
    value(await node.matches.act(id, ids[toAct[0]!]!, { action: place(view.legal[0]!) }));
  }
  const { id, ids } = await look(node, roomId);
  value(await node.matches.surrender(id, ids[0]!));
}

/** On a node that has seen nothing of the room. */
async function rematch({ roomId, players }: Table) {
  const node = await site.node();
  for (const player of players) value(await node.rooms.ready(roomId, player, { ready: true }));
  return look(node, roomId);
}

it('starts from given moves, which use no time, count in no n and are never rated', async () => {
  const node = await site.node();
  const table = await site.match(node, { options: { opening: 'F5 d6, C3' }, clock: { initialSeconds: 60 } });
  expect(value(await node.matches.get(table.matchId, table.players[1]!))).toMatchObject({
    ...{ seq: 0, n: 0, toAct: [1], rated: false, unrated: ['opening', 'opening'] },
    options: { size: 8, opening: 'f5d6c3' },
    view: { moves: 'f5 d6 c3', discs: [5, 2] },
    clock: { leftMs: [60_000, 60_000] },
  });
  await finish(node, table);
  expect(await rematch(table)).toMatchObject({ opening: 'f5d6c3', ids: table.players.toReversed() });
});

it('plays each drawn opening from both sides, and then draws another', async () => {
  const node = await site.node();
  const table = await site.match(node, RANDOM);
  const matches = [await look(node, table.roomId)];
  while (matches.length < 4) {
    await finish(node, table);
    matches.push(await rematch(table));
  }
  const [one, , other] = matches.map(({ opening }) => opening);
  const [usual, swapped] = [table.players, table.players.toReversed()];
  expect(matches.map(({ opening, ids }) => [opening, ids])).toEqual([
    [one, usual],
    [one, swapped],
    [other, usual],
    [other, swapped],
  ]);
  expect(other).not.toBe(one);
  for (const { opening, view, rated } of matches) {
    expect(balanced).toContain(opening);
    expect([view.moves.replaceAll(' ', ''), rated]).toEqual([opening, true]);
  }
  const past = await latestMatches(site.db, table.players[0]!, ['reversi'], {});
  expect(past.map(({ settings }) => (settings.options as ReversiOptions).opening).sort()).toEqual(
    [one, one, other].sort(),
  );
  expect(value(await node.rooms.get(table.roomId)).options).toEqual({ size: 8, opening: 'random' });
});

it('owes a new opponent no return game', async () => {
  const node = await site.node();
  const table = await site.match(node, RANDOM);
  const { opening } = await look(node, table.roomId);
  await finish(node, table);
  value(await node.rooms.leave(table.roomId, table.players[1]!));
  const players = [table.players[0]!, await site.guest(node)];
  value(await node.rooms.join(table.roomId, players[1]!));
  const next = await rematch({ ...table, players });
  expect(next.ids).toEqual(players);
  expect(next.opening).not.toBe(opening);
});

it('keeps the return game through a change of clock, but never lets given moves into a rated game', async () => {
  const node = await site.node();
  const table = await site.match(node, { options: { opening: 'f5d6' } });
  const change = async (settings: object) =>
    value(await node.rooms.configure(table.roomId, table.players[0]!, settings)).current;
  await finish(node, table);
  expect(await change({ rated: true })).toMatchObject({ rated: false });
  expect(await change(RANDOM)).toMatchObject({ rated: false });
  expect(await change({ rated: true })).toMatchObject({ rated: true });
  const drawn = await rematch(table);
  expect(balanced).toContain(drawn.opening);

  await finish(node, table);
  await change({ clock: { initialSeconds: 60 } });
  expect(await rematch(table)).toMatchObject({ opening: drawn.opening, ids: drawn.ids.toReversed() });
});

it('lets a takeback undo a player’s move, and none of the opening', async () => {
  const node = await site.node();
  const table = await site.match(node, { options: { opening: 'f5d6' } });
  const ask = (seat: number) => node.matches.takeBack(table.matchId, table.players[seat]!, {});
  await site.play(node, table, 'c3');
  expect(await ask(1)).toMatchObject({ code: 'no-move-yet' });
  value(await ask(0));
  value(await ask(1));
  expect((await look(node, table.roomId)).view.moves).toBe('f5 d6');
  expect(await ask(0)).toMatchObject({ code: 'no-move-yet' });
});

it('has the computer move at once when the opening leaves it on turn', async () => {
  const node = await site.node();
  const player = await site.guest(node);
  const settings = settingsSchema.parse({
    game: 'reversi',
    ai: 1,
    first: 'owner',
    options: { opening: 'f5' },
  });
  const { id } = value(await node.rooms.create(player, settings));
  value(await node.rooms.ready(id, player, { ready: true }));
  await expect.poll(async () => (await look(node, id)).view.moves, { timeout: 10_000 }).toMatch(/^f5 \w\d$/);
});

it('keeps a casual room casual when its given moves are cleared', async () => {
  const node = await site.node();
  const table = await site.match(node, { rated: false, options: { opening: 'f5d6' } });
  await finish(node, table);
  const { current } = value(await node.rooms.configure(table.roomId, table.players[0]!, { options: {} }));
  expect(current).toMatchObject({ rated: false });
});
