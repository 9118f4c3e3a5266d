import { describe, expect, it } from 'vitest';
import { at, casual, codeOf } from '../../../../e2e/support/takebacks';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { holdOn } from '../../../../e2e/support/tournaments';
import { BLACK_MUST_PASS, place, WIPE_OUT } from '../../../../e2e/support/transcripts';
import { seededRandom } from '../../../../scripts/seeded-random';
import { pick } from '../../../games/random';
import { MOST_TAKEBACK_REQUESTS } from '../../../match/takeback';
import { settingsSchema } from '../../../protocol/settings';

import think, { type AiJob } from '../../platform/threads/opponent-worker';

const site = new TestSite();

describe('a takeback', () => {
  it.each([
    ['one move for a player who waits', 'e6f4e3', 0, 'e6 f4', [2, 2]],
    ['two moves for the player on turn', 'e6f4e3', 1, 'e6', [2, 2]],
    ['the first move', 'e6', 0, '', [1, 1]],
    [
      'a move with the pass that it forced',
      BLACK_MUST_PASS,
      1,
      'e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8',
      [8, 9],
    ],
    [
      'all that followed a pass',
      `${BLACK_MUST_PASS}c3`,
      0,
      'e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5',
      [9, 9],
    ],
  ])('undoes %s, and the seat on turn uses up an n', async (_, transcript, asker, moves, n) => {
    const { agree, seen, table } = await casual(site, transcript);
    const { seq } = await seen();
    await agree(asker);
    const fresh = await casual(site, moves.replaceAll(' ', ''));
    const expected = { seq: seq + 2, toAct: [asker], takeback: null, view: (await fresh.seen()).view };
    expect(await seen()).toMatchObject({
      ...expected,
      takebacks: { answer: { asker, outcome: 'accepted' } },
    });
    expect([(await seen(0)).n, (await seen(1)).n]).toEqual(n);
    expect(await site.read(await site.node(), table)).toMatchObject(expected);
  });

  it('waits for consent, and is closed by a no, a withdrawal, a move or the end', async () => {
    const { post, cancel, play, seen, node, table } = await casual(site, 'e6f4');
    expect([await cancel(0), await post(0), await post(0)]).toEqual(['same', 'changed', 'same']);
    expect(await seen()).toMatchObject({ takeback: 0, takebacks: { mayAsk: [] }, view: { moves: 'e6 f4' } });
    for (const [seat, outcome] of ['withdrawn', 'declined'].entries()) {
      await cancel(seat);
      expect(await seen()).toMatchObject({
        takeback: null,
        takebacks: { mayAsk: [0, 1], answer: { outcome } },
      });
      await post(0);
    }
    await play('e3');
    expect(await seen()).toMatchObject({ takeback: null, takebacks: { answer: null } });
    await post(1);
    await node.matches.surrender(table.matchId, table.players[0]!);
    expect(await seen()).toMatchObject({ takeback: null, takebacks: { mayAsk: [] } });
    expect([await post(0), await cancel(0)]).toEqual(['match-over', 'match-over']);
  });

  it.each([{ rated: true }, { game: 'battleship' }, { game: 'rps' }])(
    'is refused with %o',
    async (settings) => {
      const { post, cancel, seen } = await casual(site, '', settings);
      expect([await post(0), await cancel(0)]).toEqual(['no-takebacks', 'no-takebacks']);
      expect(await seen()).toMatchObject({ takeback: null, takebacks: undefined });
    },
  );

  it('is refused in a tournament, even a casual one', async () => {
    const cup = await holdOn(site, 'round-robin', 2, { game: 'reversi', options: {}, rated: false });
    await cup.start();
    const { matchId, players } = (await cup.direct()).playing[0]!;
    expect(codeOf(await cup.node.matches.takeBack(matchId!, players[0].id))).toBe('no-takebacks');
  });

  it('needs a move of one’s own, and can be asked for only so often', async () => {
    const { post, cancel, seen } = await casual(site, 'e6');
    expect(await post(1)).toBe('no-move-yet');
    for (let count = 0; count < MOST_TAKEBACK_REQUESTS; count++) {
      expect([await post(0), await cancel(1)]).toEqual(['changed', 'changed']);
    }
    expect(await post(0)).toBe('too-many-takebacks');
    expect((await seen()).takebacks.mayAsk).toEqual([]);
  });

  it('stops at the opening', async () => {
    const { agree, post, seen } = await casual(site, 'f6', { options: { opening: 'e6f4e3' } });
    expect(await post(0)).toBe('no-move-yet');
    await agree(1);
    expect(await seen()).toMatchObject({
      toAct: [1],
      view: { moves: 'e6 f4 e3' },
      takebacks: { mayAsk: [] },
    });
  });

  it('makes no contest of a match by the n that it uses up', async () => {
    const { agree, play, seen, node, table } = await casual(site, 'e6');
    await agree(0);
    await play('f5');
    await node.matches.surrender(table.matchId, table.players[1]!);
    expect(await seen()).toMatchObject({ status: 'aborted' });
  });

  it('leaves every step in the history and the replay, and only the moves that stand in the record', async () => {
    const { agree, play, node, table } = await casual(site, 'e6f6');
    await agree(1);
    await play(WIPE_OUT.slice(2));
    const history = value(await node.matches.history(table.matchId, null));
    expect(history.slice(2, 6)).toMatchObject([
      { type: 'action', action: place('f6') },
      { type: 'takeback-request', seat: 1 },
      { type: 'takeback', seat: 1 },
      { type: 'action', action: place('f4') },
    ]);
    const { frames } = value(await (await site.node()).matches.replay(table.matchId));
    expect(frames.slice(2, 6).map(({ view, takeback }: any) => [view.moves, takeback])).toEqual([
      ['e6 f6', null],
      ['e6 f6', 1],
      ['e6', null],
      ['e6 f4', null],
    ]);
    expect(value(await node.coach.exports.recordOf(table.matchId)).moves).toBe(WIPE_OUT);
  });
});

describe('a retry', () => {
  it('of an undone move changes nothing, and a move under a used-up n lands nowhere', async () => {
    const { agree, act, seen } = await casual(site, 'e6');
    await agree(0);
    expect(await act(0, 'e6', 0)).toBe('same');
    expect(await act(0, 'f5', 1)).toBe('changed');
    // It was meant as the answer to e6, and is legal after f5 too.
    expect([await act(1, 'f4', 0), await act(1, 'f4', 1)]).toEqual(['wrong-n', 'changed']);
    expect([await act(1, 'f4', 0), await act(1, 'f4', 1), await act(0, 'f5', 1)]).toEqual([
      'wrong-n',
      'same',
      'same',
    ]);
    expect((await seen()).view.moves).toBe('f5 f4');
  });

  it('with seq neither turns a yes into a request, nor a request into a yes', async () => {
    const { post, play, seen } = await casual(site, 'e6f4e3');
    expect([await post(0, 3), await post(0, 3), await post(1, 3)]).toEqual(['changed', 'same', 'wrong-seq']);
    expect([await post(1, 4), await post(1, 4), await post(0, 3)]).toEqual(['changed', 'same', 'same']);
    await post(0);
    await play('d3');
    expect([await post(1, 6), await post(1, 99)]).toEqual(['wrong-seq', 'wrong-seq']);
    expect(await seen()).toMatchObject({ takeback: null, view: { moves: 'e6 f4 d3' } });
  });
});

it('the built-in opponent agrees at once, also while it thinks, and its late answer is dropped', async () => {
  const thoughts: (() => void)[] = [];
  const ponder = (job: AiJob) => new Promise<any>((resolve) => thoughts.push(() => resolve(think(job))));
  const node = await site.node({ ponder });
  const player = await site.guest(node);
  const room = value(
    await node.rooms.create(player, settingsSchema.parse({ game: 'reversi', ai: 1, first: 'owner' })),
  );
  await node.rooms.ready(room.id, player, { ready: true });
  const matchId = value(await node.rooms.get(room.id)).matchId!;
  const { act, post, seen } = at(site, node, { roomId: room.id, matchId, players: [player] });

  await act(0, 'e6');
  expect([await post(0, 1), await post(0, 1)]).toEqual(['changed', 'same']);
  await act(0, 'd3');
  for (const count of [1, 2]) {
    await expect.poll(() => thoughts.length).toBe(count);
    thoughts[count - 1]!();
  }
  await expect.poll(async () => (await seen()).view.moves).toMatch(/^d3 (c3|e3|c5)$/);
  // The browser has not shown the answer yet.
  expect([await post(0, 3), await post(0, 3)]).toEqual(['changed', 'same']);
  expect(await seen()).toMatchObject({ toAct: [0], n: 3, view: { moves: '' } });
});

it('on two nodes, a yes that races a move has one of the two outcomes, whatever came before', async () => {
  const random = seededRandom(19);
  const one = await casual(site, 'e6f4');
  const nodes = [one, at(site, await site.node(), one.table)];
  for (let round = 0; round < 25; round++) {
    const { toAct, view } = await pick(nodes, random).seen();
    const mover: number = toAct[0];
    const { n } = await one.seen(mover);
    const cell = pick<string>(view.legal, random);
    const asker = pick([0, 1], random);
    if ((await pick(nodes, random).post(asker)) === 'no-move-yet') {
      await one.act(mover, cell, n);
      continue;
    }
    const { seq } = await one.seen();
    const [first, second] = random() < 0.5 ? nodes : nodes.toReversed();
    const move = () => first!.act(mover, cell, n);
    const yes = () => second!.post(1 - asker, seq);
    const [moved, agreed] =
      random() < 0.7 ? await Promise.all([move(), yes()]) : (await Promise.all([yes(), move()])).reverse();
    expect(['changed wrong-seq', 'wrong-n changed']).toContain(`${moved} ${agreed}`);
    expect(await nodes[1]!.seen()).toEqual(await one.seen());
  }
  expect(await site.read(await site.node(), one.table)).toEqual(await site.read(one.node, one.table));
});
