import { expect, inject, it } from 'vitest';
import { NOTATIONS } from '../../lib/games/reversi/records/write';
import { MAX_FILE_BYTES, MAX_IMPORTED_GAMES } from '../../lib/protocol/limits';
import { Client, playMoves, startMatch } from '../support/api-client';
import { BLACK_MUST_PASS, WIPE_OUT } from '../support/transcripts';

const url = inject('url');
const site = new Client(url);
const send = (record: string) => site.send('POST', '/reversi/import', record);

async function exportedAndImported(matchId: string, format: string) {
  const saved = await fetch(`${url}/api/v1/reversi/export/${matchId}?format=${format}`);
  expect(saved.headers.get('content-disposition')).toContain(`attachment; filename="reversi-${matchId}.`);
  return (
    await (await fetch(`${url}/api/v1/reversi/import`, { method: 'POST', body: await saved.bytes() })).json()
  ).games;
}

it.each(['utf8', 'utf16le', 'latin1'] as const)(
  'imports a file saved in %s, for anyone',
  async (encoding) => {
    const text = `${encoding === 'latin1' ? '' : '\ufeff'}Partie de Zoë\r\n${WIPE_OUT.toUpperCase()}\r\n`;
    const reply = await fetch(`${url}/api/v1/reversi/import`, {
      method: 'POST',
      body: Buffer.from(text, encoding),
    });
    expect(await reply.json()).toEqual({
      games: [{ size: 8, moves: WIPE_OUT, discs: [13, 0], finished: true }],
      skipped: [],
    });
  },
);

it.each([
  ['f5d6a1\nf5d6b1', 409, 'illegal-move', 'Game 1, move 3: a1 flips nothing.'],
  ['[Event "x"]\n\n1. zz yy *', 400, 'invalid-record', '“zz” is not a move.'],
  ['f5 d6 c3 oops', 400, 'invalid-record', 'Game 1, move 4: “oops” is not a move.'],
  ['(;GM[1];B[dd])', 400, 'invalid-record', 'Game 1 is not a game of Reversi.'],
  ['(;GM[Othello]B[f5]Wd6];)', 400, 'invalid-record', 'move 2: “Wd6” is not a whole move.'],
  ['', 400, 'no-record', 'No game of Reversi was found.'],
])('refuses %j with its cause', async (record, status, code, detail) => {
  expect((await send(record)).body).toEqual({ status, code, detail: expect.stringContaining(detail) });
});

it('gives the good games, and in the caller’s language why the others were skipped', async () => {
  const file = `${WIPE_OUT}\nf5d6a1\n(;GM[Othello]TY[8a]B[f5];)\n(;TY[4];)\nf5f6`;
  expect((await send(file)).body).toMatchObject({
    games: [{ moves: WIPE_OUT }, { moves: 'f5f6' }],
    skipped: [
      { game: 2, code: 'illegal-move', detail: expect.stringContaining('Game 2, move 3: a1 flips nothing.') },
      { game: 3, code: 'invalid-record', detail: expect.stringContaining('anti-Reversi') },
      { game: 4, code: 'invalid-record', detail: expect.stringContaining('not 8×8') },
    ],
  });
  const { body } = await site.send('POST', '/reversi/import', file, { 'accept-language': 'zh-TW' });
  expect(body.skipped[0].detail).toContain('第 2 局第 3 手');
});

it('gives a game whose name is not in UTF-8, with a note', async () => {
  const body = Buffer.from('[Black "Zoë"]\r\n1. f5 d6 *', 'latin1');
  expect(await (await fetch(`${url}/api/v1/reversi/import`, { method: 'POST', body })).json()).toMatchObject({
    games: [{ moves: 'f5d6', names: ['Zo\ufffd', ''] }],
    notes: [{ game: 1, code: 'encoding', detail: expect.stringContaining('not in UTF-8') }],
  });
});

it('takes 8 MB and no more, whether or not the request gives its length', async () => {
  const line = `${WIPE_OUT} {${'x'.repeat(1000)}}\n`.padStart(1024);
  const most = line.repeat(MAX_FILE_BYTES / line.length);
  expect((await send(most)).body.games).toHaveLength(8192);
  expect((await send(`${most} `)).body).toMatchObject({ status: 413, code: 'too-large' });
  const streamed = (text: string) =>
    fetch(`${url}/api/v1/reversi/import`, {
      method: 'POST',
      body: new Blob([text]).stream(),
      duplex: 'half',
    } as RequestInit);
  expect((await (await streamed(line.repeat(100))).json()).games).toHaveLength(100);
  expect((await streamed(`${most} `)).status).toBe(413);
});

it('names the limit on games for a file with more', async () => {
  const { body } = await send('(;GM[1])'.repeat(MAX_IMPORTED_GAMES + 1));
  expect(body).toEqual({ status: 413, code: 'too-many-games', detail: expect.stringContaining('125,000') });
});

it('exports a match with a pass and a surrender in each format', async () => {
  const table = await startMatch(url);
  const moves = `${BLACK_MUST_PASS}c3`;
  const { view } = await playMoves(table, moves);
  await table.players[0].ok('POST', `/matches/${table.matchId}/surrender`);
  for (const format of NOTATIONS) {
    const names = format === 'transcript' ? undefined : table.players.map(({ user }) => user!.name);
    const ending = { loser: 0, reason: 'surrender' };
    const details = names && {
      tags: expect.objectContaining({ Event: 'Rated game' }),
      spentMs: Array(17).fill(expect.any(Number)),
    };
    expect(await exportedAndImported(table.matchId, format)).toEqual([
      { size: 8, moves, discs: view.discs, finished: false, names, ending, ...details },
    ]);
  }
  expect(await exportedAndImported(table.matchId, 'wthor')).toMatchObject([
    { moves, tags: { Result: '0-64' } },
  ]);
});

it('exports only Reversi, and only in a known format', async () => {
  const { matchId } = await startMatch(url, { game: 'battleship' });
  expect((await site.send('GET', `/reversi/export/${matchId}`)).body.code).toBe('not-reversi');
  expect((await site.send('GET', `/reversi/export/${matchId}?format=pdf`)).body.code).toBe('invalid-request');
});

it('refuses WTHOR for a larger board', async () => {
  const { matchId } = await startMatch(url, { options: { size: 10 } });
  expect((await site.send('GET', `/reversi/export/${matchId}?format=wthor`)).body.code).toBe('not-for-wthor');
});

it('streams a player’s games to anyone, and any game as NDJSON', async () => {
  const table = await startMatch(url);
  await playMoves(table, WIPE_OUT);
  const name = `李 ${table.matchId}`;
  await table.players[0].ok('PATCH', '/me', { name });
  const path = `/players/${encodeURIComponent(name)}/games`;
  const get = (query: string) => fetch(`${url}/api/v1${path}${query}`);

  const pgn = await get('');
  expect(pgn.headers.get('content-disposition')).toContain(
    `filename*=UTF-8''parlor-%E6%9D%8E%20${table.matchId}.pgn`,
  );
  expect((await send(await pgn.text())).body.games).toMatchObject([
    { moves: WIPE_OUT, names: [name, expect.any(String)] },
  ]);
  const lines = await get('?format=ndjson');
  expect(lines.headers.get('content-type')).toBe('application/x-ndjson');
  const line = JSON.parse(await lines.text());
  expect([line.id, line.result, line.view.discs, line.steps.length]).toEqual([
    table.matchId,
    { winner: 0, reason: 'score' },
    [13, 0],
    10,
  ]);
  expect(await (await get('?game=rps')).text()).toBe('');
  expect((await site.send('GET', `${path}?game=rps&format=pgn`)).body.code).toBe('not-reversi');
  expect((await site.send('GET', '/players/nobody-at-all/games')).body.code).toBe('player-not-found');
});
