import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { uniqueName } from '../../../../../e2e/support/api-client';
import { TestSite, value } from '../../../../../e2e/support/test-site';
import type { Runtime } from '../../../node/wiring/runtime';
import { newId } from '../../../platform/base/ids';
import { classicSettings, deleteGame, findGame } from './games';
import { asSitter, insertPlayer, newClassicUser } from './players';

const site = new TestSite();

async function classicGame(node: Runtime) {
  const [first, second] = [newClassicUser(uniqueName()), newClassicUser(uniqueName())];
  const [key, roomId] = [newId(), newId()];
  const seating = { owner: asSitter(first), visitor: asSitter(second) };
  await node.rooms.openAndStart(
    roomId,
    classicSettings('rps', { rounds: 1 }),
    seating,
    async (tx, matchId) => {
      for (const user of [first, second])
        await insertPlayer(tx, { api: 'rps', user, token: newId(), at: site.time });
      const seats = { player0Id: first.id, player1Id: second.id };
      await tx.classicGame.create({
        data: { key, api: 'rps', roomId, matchId, ...seats, createdAt: new Date(site.time) },
      });
    },
  );
  const game = (await findGame(site.db, 'rps', key))!;
  const act = (on: Runtime, { id }: { id: string }) =>
    on.matches.act(game.matchId!, id, { action: { type: 'throw', hand: 'rock' } });
  return { game, matchId: game.matchId!, first, second, act };
}

it.each(['a move', 'the last move'])(
  'refuses %s from a node that has not heard of the game’s deletion, and stores no step',
  async (move) => {
    const [node, other] = [await site.node(), await site.node()];
    const { game, matchId, first, second, act } = await classicGame(node);
    if (move === 'the last move') value(await act(node, first));
    value(await deleteGame(other, game, true));

    expect(await act(node, second)).toMatchObject({ code: 'match-not-found' });
    expect(await site.db.step.count({ where: { matchId } })).toBe(0);
    for (const each of [node, other])
      expect(await each.matches.get(matchId, null)).toMatchObject({ code: 'match-not-found' });
  },
);

it('leaves no step when a move and the deletion come at once', async () => {
  const [node, other] = [await site.node(), await site.node()];
  for (let round = 0; round < 20; round++) {
    const { game, matchId, first, act } = await classicGame(node);
    await Promise.all([deleteGame(other, game, true).then(value), sleep(round).then(() => act(node, first))]);
    expect(await site.db.step.count({ where: { matchId } })).toBe(0);
  }
});
