import { expect, it } from 'vitest';
import { FLEET, placeShips, throwHand } from '../../../../e2e/support/fleets';
import { TestSite, value, type Table } from '../../../../e2e/support/test-site';
import { HANDS } from '../../../games/rps/rules';
import { settingsSchema } from '../../../protocol/settings';
import type { Runtime } from '../../node/wiring/runtime';
import { MOST_PAST_GAMES, MOST_STEPS } from './past-games';
import think, { type AiJob } from '../../platform/threads/opponent-worker';

const site = new TestSite();

/** A node that notes its opponent's jobs and the memories that come of them, copied as a thread would. */
async function watchedNode() {
  const jobs: AiJob[] = [];
  const memories: unknown[] = [];
  const ponder = async (job: AiJob) => {
    jobs.push(job);
    const answer = think(structuredClone(job));
    if (answer.type === 'action') memories.push(answer.memory);
    return answer;
  };
  const lessons = () => jobs.flatMap((job) => job.lessons ?? []);
  return { jobs, memories, lessons, node: await site.node({ ponder }) };
}

async function sit(node: Runtime, player: string, settings: object): Promise<Table> {
  const room = value(
    await node.rooms.create(player, settingsSchema.parse({ ai: 5, first: 'owner', ...settings })),
  );
  const matchId = value(await node.rooms.ready(room.id, player, { ready: true })).current.matchId!;
  return { roomId: room.id, matchId, players: [player] };
}

/** Waits until only the player, in seat 0, is to act. */
async function computerHasActed(node: Runtime, table: Table) {
  let match = await site.read(node, table);
  while (match.toAct.includes(1))
    match = value(await node.matches.getAfter(table.matchId, null, match.seq, new AbortController().signal));
}

/** A game between two people, which the other gives up once both have acted this many times. */
async function finish(node: Runtime, players: string[], settings: object, action: object, turns = 1) {
  site.time++;
  const { matchId } = await site.match(node, settings, players);
  for (let turn = 0; turn < turns; turn++)
    for (const player of players) value(await node.matches.act(matchId, player, { action }));
  value(await node.matches.surrender(matchId, players[1]!));
}

it('studies once in a match, and another node makes the same memory without seeing a secret', async () => {
  const first = await watchedNode();
  const player = await site.guest(first.node);
  const table = await sit(first.node, player, { game: 'rps', options: { rounds: 100 } });
  const act = async (node: Runtime, hand: string) =>
    value(await node.matches.act(table.matchId, player, { action: throwHand(hand) }));

  for (let round = 0; round < 40; round++) {
    await computerHasActed(first.node, table);
    await act(first.node, HANDS[round % 2]!);
  }
  await computerHasActed(first.node, table);
  expect(first.lessons()).toHaveLength(1);

  // A node that never answers ends the round, so the player gets to throw first in the next.
  const stalled = await site.node({ ponder: () => new Promise(() => undefined) });
  await act(stalled, 'rock');
  await act(stalled, 'scissors');
  const second = await watchedNode();
  await second.node.opponent.recover();
  await expect.poll(() => second.memories.length).toBeGreaterThan(0);

  const { history } = second.lessons()[0]!;
  expect(history.at(-1)).toMatchObject({ seat: 0 });
  expect(history.at(-1)!.action).toEqual({ type: 'throw' });

  const { turn } = second.jobs[0]!;
  const carriedOn = think({ game: 'rps', turn: { ...turn, memory: first.memories.at(-1) }, answerBy: 0 });
  expect(carriedOn).toHaveProperty('memory', second.memories[0]);
});

it('is taught the player’s latest finished games of the same kind, from either seat, and no others', async () => {
  const { node, lessons } = await watchedNode();
  const [player, other, third] = [await site.guest(node), await site.guest(node), await site.guest(node)];
  const battleship = { game: 'battleship' };
  const seats = Array.from({ length: MOST_PAST_GAMES + 2 }, (_, index) => (index % 3 === 0 ? 1 : 0));
  for (const seat of seats)
    await finish(node, seat ? [other, player] : [player, other], battleship, placeShips(FLEET));

  await finish(node, [other, third], battleship, placeShips(FLEET));
  await finish(node, [player, other], { game: 'rps' }, throwHand('rock'));
  await finish(node, [player, other], battleship, {}, 0);
  const live = await site.match(node, battleship, [player, third]);
  value(await node.matches.act(live.matchId, player, { action: placeShips(FLEET) }));

  await computerHasActed(node, await sit(node, player, battleship));
  const { past } = lessons()[0]!;
  expect(past.map(({ seat }) => seat)).toEqual(seats.slice(-MOST_PAST_GAMES));
  for (const { view } of past) expect(view).toMatchObject({ phase: 'over', fleets: [FLEET, FLEET] });
});

it('passes over a long game', async () => {
  const { node, lessons } = await watchedNode();
  const players = [await site.guest(node), await site.guest(node)];
  for (const rounds of [2, MOST_STEPS / 2])
    await finish(node, players, { game: 'rps' }, throwHand('rock'), rounds);

  await computerHasActed(node, await sit(node, players[0]!, { game: 'rps' }));
  expect(lessons()[0]!.past).toMatchObject([{ view: { played: 2 } }]);
});

it('reads nothing for a level that does not learn', async () => {
  const { node, lessons, memories } = await watchedNode();
  await computerHasActed(node, await sit(node, await site.guest(node), { game: 'battleship', ai: 4 }));
  expect([lessons(), memories]).toEqual([[], [undefined]]);
});
