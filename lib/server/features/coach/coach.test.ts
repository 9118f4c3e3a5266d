import { expect, it } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { cellName } from '../../../games/cell';
import { analyse } from '../../../games/reversi/ai/analyse';
import { startingBoard } from '../../../games/reversi/board';
import { statesOf } from '../../../games/reversi/line';
import { HOUR_MS } from '../../../match/durations';
import { guardQuerySchema } from '../../../protocol/games/reversi-records';
import { settingsSchema } from '../../../protocol/settings';
import type { Runtime } from '../../node/wiring/runtime';
import type { Examine } from '../../platform/threads/pool';
import { mayUseEngine } from './guard';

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

it('is open to a member whose own seat is unrated, and closed to the guest whose seat is rated', async () => {
  const node = await site.node({ examine: glance });
  const { players } = await site.match(node, {}, [await site.member(node), await site.guest(node)]);
  value(await ask(node, players[0]!));
  expect(await ask(node, players[1]!)).toMatchObject({ code: 'engine-closed' });
});

const after = (moves: string) => statesOf({ size: 8, moves }).at(-1)!.board;
const fromHere = (opening: string) => settingsSchema.parse({ game: 'reversi', ai: 5, options: { opening } });

it('opens after an idle hour with no clock, but for the game’s position and what can follow from it', async () => {
  const node = await site.node({ examine: glance });
  const table = await site.match(node);
  const timed = await site.match(node, { clock: { initialSeconds: 86_400 } });
  for (const each of [table, timed]) await site.play(node, each, 'f5d6c3d3');
  const player = table.players[0]!;
  const isOpen = async (position: Parameters<typeof mayUseEngine>[2]) =>
    (await mayUseEngine(node, player, position)).ok;

  await site.leap(HOUR_MS - 1, node);
  expect(await isOpen({ board })).toBe(false);
  await site.leap(1, node);
  value(await ask(node, player));
  expect(await ask(node, timed.players[0]!)).toMatchObject({ code: 'engine-closed' });

  const [same, later, mirrored, other] = ['f5d6c3d3', 'f5d6c3d3c4f4', 'e6f4c3c4d3', 'f5f6e6f4e3c5'];
  for (const moves of [same, later, mirrored, other]) {
    expect(await isOpen({ board: after(moves) }), moves).toBe(moves === other);
    expect((await node.coach.reviews.advance(player, { size: 8, moves })).ok, moves).toBe(moves === other);
    expect((await node.rooms.create(player, fromHere(moves))).ok, moves).toBe(moves === other);
  }
  // The board alone of a long game cannot be ruled out, and with its moves it can.
  let long = other;
  for (let count = 0; count < 44; count++)
    long += cellName(statesOf({ size: 8, moves: long }).at(-1)!.legal[0]!, 8);
  const allows = async (query: object) =>
    (await node.coach.allow(player, guardQuerySchema.parse({ toMove: 'X', ...query }))).ok;
  expect([await allows({ board: after(long) }), await allows({ board, moves: long })]).toEqual([false, true]);
  expect(await allows({ board, moves: later })).toBe(false);

  // The lines from one move back go on with the best move in the game.
  for (const moves of ['f5d6c3', 'e6f4c3']) {
    expect(await isOpen({ board: after(moves) }), moves).toBe(false);
    expect(await allows({ board, moves }), moves).toBe(false);
  }
  expect(await isOpen({ board: after('f5d6c5') })).toBe(true);

  const farOn = `-${'XO'.repeat(31)}-`;
  expect(await isOpen({ board: farOn })).toBe(false);
  expect(await isOpen({ size: 8, start: { board: farOn, toMove: 'X' }, moves: '' })).toBe(false);

  await site.play(node, table, 'c4');
  expect(await isOpen({ board })).toBe(false);
});

it('keeps a rated player from starting the computer on given moves, by any way in', async () => {
  const node = await site.node({ ponder: () => new Promise(() => undefined) });
  const players = [await site.guest(node), await site.guest(node)];
  const player = players[0]!;
  const prepared = value(await node.rooms.create(player, fromHere('f5d6')));
  const { matchId } = await site.match(node, {}, players);

  const plain = value(await node.rooms.create(player, settingsSchema.parse({ game: 'reversi', ai: 5 })));
  const friendly = value(await node.rooms.create(player, { ...fromHere('f5d6'), ai: undefined }));
  for (const attempt of [
    await node.rooms.create(player, fromHere('f5d6')),
    await node.rooms.configure(plain.id, player, { options: { opening: 'f5d6' } }),
    await node.rooms.configure(friendly.id, player, { ai: 5 }),
    await node.rooms.ready(prepared.id, player, { ready: true }),
  ])
    expect(attempt).toMatchObject({ code: 'engine-closed' });

  value(await node.matches.surrender(matchId, player));
  expect(value(await node.rooms.ready(prepared.id, player, { ready: true })).current.status).toBe('playing');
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
