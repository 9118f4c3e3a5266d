import { expect, inject, it } from 'vitest';
import { alongEdges } from '../../bench/ai/battleship/fleets';
import { SEA_CELLS } from '../../lib/games/battleship/fleet';
import { cellName } from '../../lib/games/cell';
import { seededRandom } from '../../scripts/seeded-random';
import { bothReady, Client } from '../support/api-client';
import { fire, placeShips, throwHand } from '../support/fleets';

const site = new Client(inject('url'));

/** The match once the computer, in seat 0, has nothing to do. */
async function afterComputer(player: Client, seen: any) {
  let match = seen;
  while (match.toAct.includes(0))
    ({ match } = await player.ok('GET', `/matches/${match.id}?after=${match.seq}`));
  return match;
}

async function seated(settings: object) {
  const player = await site.guest();
  const { room } = await player.ok('POST', '/rooms', { ...settings, ai: 5, first: 'visitor' });
  return {
    player,
    begin: async () => afterComputer(player, await player.match(await bothReady([player], room.id))),
    act: async (match: any, action: object) =>
      afterComputer(player, await player.act(match.id, action, match.n)),
  };
}

it('learns that a returning player hugs the edges at Battleship, and assumes nothing of a stranger', async () => {
  const random = seededRandom(1);
  const isOnEdge = ({ cell }: { cell: string }) => /^[aj]|\D1$|10$/.test(cell);
  const regular = await seated({ game: 'battleship' });
  for (let game = 0; game < 20; game++) {
    const { id } = await regular.act(await regular.begin(), placeShips(alongEdges(random)));
    await regular.player.ok('POST', `/matches/${id}/surrender`);
  }

  let match = await regular.act(await regular.begin(), placeShips(alongEdges(random)));
  // One colour of a chessboard, which sinks nothing.
  for (const cell of SEA_CELLS.filter((each) => (each + Math.floor(each / 10)) % 2 === 0))
    if (match.status === 'playing') match = await regular.act(match, fire(cellName(cell, 10)));
  expect(match.result).toMatchObject({ winner: 0 });
  expect(isOnEdge(match.view.shots[0][0])).toBe(true);
  expect(match.view.shots[0].length).toBeLessThan(35);

  const stranger = await seated({ game: 'battleship' });
  const { view } = await stranger.act(await stranger.begin(), placeShips(alongEdges(random)));
  expect(isOnEdge(view.shots[0][0])).toBe(false);
});

it('learns a loop of throws that is longer than a view shows', async () => {
  const random = seededRandom(1);
  const loop = Array.from({ length: 30 }, () => ['rock', 'paper', 'scissors'][Math.floor(random() * 3)]!);
  const { begin, act } = await seated({ game: 'rps', options: { rounds: 150 } });
  let match = await begin();
  while (match.status === 'playing')
    match = await act(match, throwHand(loop[match.view.played % loop.length]!));
  expect(match.view.score[0]).toBeGreaterThan(90);
});
