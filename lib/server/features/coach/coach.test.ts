import { expect, it } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { analyse } from '../../../games/reversi/ai/analyse';
import { startingBoard } from '../../../games/reversi/board';
import type { Runtime } from '../../node/wiring/runtime';
import type { Examine } from '../../platform/threads/pool';

const site = new TestSite();
const board = startingBoard(8);
const glance = async () => analyse(board, 0, { depth: 1 });

const ask = (node: Runtime, userId: string, signal = new AbortController().signal) =>
  node.coach.analyse(userId, { board, toMove: 'X', ms: 1000, everyMove: false }, signal);

it('is closed to both players of a rated game of Reversi, until it ends', async () => {
  const node = await site.node({ examine: glance });
  const { matchId, players } = await site.match(node, { clock: { initialSeconds: 60 } });
  for (const player of players) expect(await ask(node, player)).toMatchObject({ code: 'engine-closed' });
  value(await ask(node, await site.guest(node)));

  value(await node.matches.surrender(matchId, players[0]!));
  for (const player of players) value(await ask(node, player));
});

it.each([
  [{}, false],
  [{ options: { size: 12 }, visibility: 'unlisted' }, false],
  [{ rated: false }, true],
  [{ clock: { daysPerMove: 1 } }, true],
  [{ game: 'rps' }, true],
])('beside a match with %j, is open: %s', async (settings, isOpen) => {
  const node = await site.node({ examine: glance });
  const { players } = await site.match(node, settings);
  expect((await ask(node, players[1]!)).ok).toBe(isOpen);
});

it('runs one job for each caller, and frees the place when that ends, fails or is given up', async () => {
  const jobs: { finish: () => void; fail: (error: Error) => void }[] = [];
  const examine: Examine = () =>
    new Promise((resolve, fail) => jobs.push({ finish: () => resolve(glance()), fail }));
  const node = await site.node({ examine });
  const [caller, other] = [await site.guest(node), await site.guest(node)];
  const started = (count: number) => expect.poll(() => jobs.length).toBe(count);

  const controller = new AbortController();
  const givenUp = ask(node, caller, controller.signal);
  await started(1);
  expect(await ask(node, caller)).toMatchObject({ code: 'analysis-running', retryAfterSeconds: 1 });
  void ask(node, other);
  await started(2);

  controller.abort();
  const failing = ask(node, caller);
  await started(3);
  jobs[0]!.finish();
  await givenUp;
  expect(await ask(node, caller)).toMatchObject({ code: 'analysis-running' });

  jobs[2]!.fail(new Error('The thread ended'));
  await expect(failing).rejects.toThrow();
  const last = ask(node, caller);
  await started(4);
  jobs[3]!.finish();
  value(await last);
});
