import { expect, it } from 'vitest';
import { FLEET, placeShips, throwHand } from '../../../../e2e/support/fleets';
import { TestSite, value } from '../../../../e2e/support/test-site';

const site = new TestSite();

it('takes both throws of 200 rounds when each goes to its own node', async () => {
  const nodes = [await site.node(), await site.node()];
  const table = await site.match(nodes[0]!, { game: 'rps', options: { rounds: 200 } });
  for (let n = 0; n < 200; n++) {
    const throws = ['rock', 'scissors'].map((hand, seat) =>
      nodes[seat]!.matches.act(table.matchId, table.players[seat]!, { n, action: throwHand(hand) }),
    );
    (await Promise.all(throws)).forEach(value);
  }
  expect(await site.read(nodes[1]!, table)).toMatchObject({
    seq: 400,
    view: { score: [200, 0] },
    result: { winner: 0 },
  });
});

it.each([
  ['both run out at once', 0, { winner: null, reason: 'tie' }],
  ['one has a millisecond more', 1, { winner: 0, reason: 'timeout' }],
])('ends a round that nobody throws in when %s', async (_, lag, result) => {
  const node = await site.node();
  const table = await site.match(node, { game: 'rps', clock: { initialSeconds: 2 } });
  for (const player of table.players) {
    value(await node.matches.act(table.matchId, player, { action: throwHand('rock') }));
    site.time += player === table.players[0] ? lag : 0;
  }
  await site.pass(2000, node);
  expect((await site.read(node, table)).result).toEqual(result);
});

it('runs both clocks while fleets are placed, and shows both fleets after a timeout', async () => {
  const node = await site.node();
  const table = await site.match(node, { game: 'battleship', clock: { initialSeconds: 10 } });
  for (const player of table.players) {
    await site.pass(3000, node);
    value(await node.matches.act(table.matchId, player, { action: placeShips(FLEET) }));
  }
  expect((await site.read(node, table)).clock?.leftMs).toEqual([7000, 4000]);

  await site.pass(7000, node);
  expect(await site.read(node, table)).toMatchObject({
    result: { winner: 1, reason: 'timeout' },
    view: { phase: 'over', fleets: [FLEET, FLEET] },
  });
});
