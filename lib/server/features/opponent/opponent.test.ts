import { expect, it } from 'vitest';
import { FLEET, placeShips, throwHand } from '../../../../e2e/support/fleets';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { BLACK_MUST_PASS, cellsOf, place } from '../../../../e2e/support/transcripts';
import { settingsSchema } from '../../../protocol/settings';
import type { Runtime } from '../../node/wiring/runtime';
import think, { type AiJob } from '../../platform/threads/opponent-worker';

const site = new TestSite();

async function against(node: Runtime, settings: object) {
  const player = await site.guest(node);
  const room = value(
    await node.rooms.create(player, settingsSchema.parse({ ai: 1, first: 'owner', ...settings })),
  );
  const matchId = value(await node.rooms.ready(room.id, player, { ready: true })).current.matchId!;
  return {
    matchId,
    act: async (action: object) => value(await node.matches.act(matchId, player, { action })),
    surrender: () => node.matches.surrender(matchId, player),
    seq: async () => value(await node.matches.get(matchId, null)).seq,
  };
}

/** A node whose opponent thinks until the test says. */
async function slowNode() {
  const jobs: (AiJob & { answer: () => void })[] = [];
  const ponder = (job: AiJob) =>
    new Promise<ReturnType<typeof think>>((resolve) =>
      jobs.push({ ...job, answer: () => resolve(think(job)) }),
    );
  return { jobs, node: await site.node({ ponder }) };
}

it.each([
  ['battleship', placeShips(FLEET), /carrier/],
  ['rps', throwHand('scissors'), /scissors/],
])('is told nothing of the other seat’s secret in %s', async (game, secret, telltale) => {
  const stalled = await slowNode();
  await (await against(stalled.node, { game })).act(secret);

  // A new node reads the turn afresh, with the secret in the log.
  const { node, jobs } = await slowNode();
  await node.opponent.recover();
  const told = jobs.filter((job) => job.game === game);
  expect(told).toHaveLength(1);
  expect(JSON.stringify(told)).not.toMatch(telltale);
});

it('picks up the turns that are due after a restart, and moves once though two nodes do', async () => {
  const before = await slowNode();
  const [first, second, idle] = [
    await against(before.node, { game: 'reversi', first: 'visitor' }),
    await against(before.node, { game: 'reversi' }),
    await against(before.node, { game: 'reversi' }),
  ];
  await second.act(place('e6'));

  await Promise.all([await site.node(), await site.node()].map((node) => node.opponent.recover()));
  await expect.poll(() => Promise.all([first.seq(), second.seq(), idle.seq()])).toEqual([1, 2, 0]);
});

it('takes the next turn when another node took the one that it was thinking about', async () => {
  const { node, jobs } = await slowNode();
  const match = await against(node, { game: 'reversi', first: 'visitor' });
  await (await site.node()).opponent.recover();
  await expect.poll(match.seq).toBe(1);
  const { view } = value(await node.matches.get(match.matchId, null));
  await match.act(place((view as { legal: string[] }).legal[0]!));

  jobs[0]!.answer();
  await expect.poll(() => jobs).toHaveLength(2);
  jobs[1]!.answer();
  await expect.poll(match.seq).toBe(3);
});

it('moves twice when its opponent has to pass', async () => {
  const script = cellsOf(`${BLACK_MUST_PASS}c3`);
  const own = script.filter((_, index) => index % 2 === 1 || index === 16);
  const node = await site.node({ ponder: async () => ({ type: 'action', action: place(own.shift()!) }) });
  const match = await against(node, { game: 'reversi' });
  for (let seq = 0; seq < 16; seq += 2) {
    await expect.poll(match.seq).toBe(seq);
    await match.act(place(script[seq]!));
  }
  await expect.poll(match.seq).toBe(17);
});

it('plays at a level between two whole ones, until a change names another', async () => {
  const { node, jobs } = await slowNode();
  const match = await against(node, { game: 'reversi', first: 'visitor', ai: null, level: 2.5 });
  expect(jobs[0]!.turn.level).toBe(2.5);
  const { id, ownerId } = await node.db.room.findFirstOrThrow({ where: { matchId: match.matchId } });
  await match.surrender();

  const after = async (change: object) => {
    const changed = await node.rooms.configure(id, ownerId, change);
    return changed.ok ? [changed.value.current.ai, changed.value.current.level] : changed.issues![0]!.message;
  };
  expect(await after({ first: 'owner' })).toEqual([2, 2.5]);
  expect(await after({ ai: 2 })).toEqual([2, undefined]);
  expect(await after({ level: 3.2 })).toEqual([3, 3.2]);
  expect(await after({ level: 3.3 })).toBe('noSuchLevel');
  expect(await after({ ai: 4, level: 3.2 })).toBe('twoLevels');
  expect(await after({ level: 4 })).toEqual([4, undefined]);
  await after({ level: 4.2 });
  expect(await after({ ai: null })).toEqual([undefined, undefined]);
});

it('thinks for a small share of a short clock', async () => {
  const { node, jobs } = await slowNode();
  await against(node, { game: 'reversi', first: 'visitor', clock: { initialSeconds: 2 } });
  expect(jobs[0]!.answerBy - Date.now()).toBeLessThanOrEqual(50);
});

it('holds up neither another game nor a surrender while it thinks', async () => {
  const { node, jobs } = await slowNode();
  const thinking = await against(node, { game: 'reversi', first: 'visitor' });
  await site.play(node, await site.match(node), 'e6f4');
  value(await thinking.surrender());

  jobs[0]!.answer();
  expect(await thinking.seq()).toBe(1);
});
