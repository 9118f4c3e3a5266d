import { describe, expect, inject, it } from 'vitest';
import { bothReady, playMoves, startMatch } from '../support/api-client';
import { place, WIPE_OUT } from '../support/transcripts';

const url = inject('url');

describe('a match', () => {
  it('shows each caller their own seat, and is never cached', async () => {
    const { site, players, matchId } = await startMatch(url, { options: { size: 10 } });
    expect(await players[1].match(matchId)).toMatchObject({
      id: matchId,
      game: 'reversi',
      status: 'playing',
      players: players.map(({ user }) => user),
      you: 1,
      n: 0,
      toAct: [0],
      view: { size: 10, discs: [2, 2], legal: ['e4', 'd5', 'g6', 'f7'] },
      clock: null,
      result: null,
    });
    const { body, headers } = await site.send('GET', `/matches/${matchId}`);
    expect(body.match).toMatchObject({ you: null, n: null });
    expect(headers.get('cache-control')).toBe('no-store');
  });

  it('is played to its end, with a history and a ledger', async () => {
    const table = await startMatch(url);
    const { site, players, matchId } = table;
    expect(await playMoves(table, WIPE_OUT)).toMatchObject({
      status: 'over',
      toAct: [],
      view: { discs: [13, 0] },
      result: { winner: 0, reason: 'score' },
    });

    const { steps } = await site.ok('GET', `/matches/${matchId}/history`);
    expect(steps.map(({ action }: any) => action?.cell ?? '').join('')).toBe(WIPE_OUT);
    expect(await players[0].ratings()).toEqual({
      elo: 1520,
      games: 1,
      changes: [{ matchId, before: 1500, after: 1520 }],
      adjustments: [],
      next: null,
    });
    expect((await players[1].ratings()).elo).toBe(1480);
  });

  it.each([
    ['is aborted before both have acted', {}, 'e6', 'aborted'],
    ['is casual', { rated: false }, 'e6f4', 'over'],
  ])('moves no rating when it %s', async (_, settings, moves, status) => {
    const table = await startMatch(url, settings);
    await playMoves(table, moves);
    const { match } = await table.players[1].ok('POST', `/matches/${table.matchId}/surrender`);
    expect(match).toMatchObject({ status, ratings: null });
    expect(await table.players[0].ratings()).toMatchObject({ elo: 1500, changes: [] });
  });

  it('pages a long ledger, newest first, with K falling to 20 after twenty games', async () => {
    const table = await startMatch(url);
    for (let game = 0; game < 32; game++) {
      await playMoves(table, 'e6f4');
      await table.players[game % 2]!.ok('POST', `/matches/${table.matchId}/surrender`);
      table.matchId = await bothReady(table.players, table.roomId);
    }
    const first = await table.players[0].ratings();
    const rest = await table.players[0].ratings(`reversi?cursor=${first.next}`);
    const sizes = [...first.changes, ...rest.changes].map(({ before, after }) => Math.abs(after - before));
    expect(sizes.map((size) => size > 15)).toEqual([...Array(12).fill(false), ...Array(20).fill(true)]);
    expect([first.changes[0].after, rest.next]).toEqual([first.elo, null]);
  });
});

describe('n', () => {
  it('makes a retry harmless, even after the end', async () => {
    const table = await startMatch(url);
    const retry = () => table.players[0].act(table.matchId, place(' E6 '), 0);
    expect((await Promise.all([retry(), retry(), retry()])).map(({ seq }) => seq)).toEqual([1, 1, 1]);
    await playMoves(table, WIPE_OUT.slice(2));
    expect(await retry()).toMatchObject({ seq: 9, status: 'over' });
  });
});

describe('long polling', () => {
  it('answers at once for an old seq, and waits for the next step otherwise', async () => {
    const table = await startMatch(url);
    await playMoves(table, 'e6');
    const poll = (after: number) => table.site.ok('GET', `/matches/${table.matchId}?after=${after}`);
    expect((await poll(0)).match.seq).toBe(1);

    const waiting = poll(2);
    await playMoves(table, 'f4e3');
    expect((await waiting).match.seq).toBe(3);
  });

  it('is woken by a clock that runs out', async () => {
    const { site, matchId } = await startMatch(url, { clock: { initialSeconds: 1, onTimeout: 'lose' } });
    const { match } = await site.ok('GET', `/matches/${matchId}?after=0`);
    expect(match).toMatchObject({ status: 'aborted', clock: { leftMs: [0, 1000] } });
  });
});
