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
  return (await send(await saved.text())).body.games;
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
    });
  },
);

it.each([
  [`${WIPE_OUT}\nf5d6a1`, 409, 'illegal-move', 'Game 2, move 3: a1 flips nothing.'],
  ['f5 d6 c3 oops', 400, 'invalid-record', 'Game 1, move 4: “oops” is not a move.'],
  ['(;GM[1];B[dd])', 400, 'invalid-record', 'Game 1 is not a game of Reversi.'],
  ['', 400, 'no-record', 'No game of Reversi was found.'],
])('refuses %j with its cause', async (record, status, code, detail) => {
  expect((await send(record)).body).toEqual({ status, code, detail: expect.stringContaining(detail) });
});

it('takes a megabyte and no more', async () => {
  const line = `${WIPE_OUT}\n`.padStart(256);
  const most = line.repeat(MAX_FILE_BYTES / line.length);
  expect((await send(most)).body.games).toHaveLength(4096);
  expect((await send(`${most} `)).body).toMatchObject({ status: 413, code: 'too-large' });
});

it('takes 50,000 games, and names that limit for more', async () => {
  const most = 'f5d6\n'.repeat(MAX_IMPORTED_GAMES);
  expect((await send(most)).body.games).toHaveLength(MAX_IMPORTED_GAMES);
  for (const language of ['en', 'zh-TW']) {
    const { body } = await site.send('POST', '/reversi/import', `${most}f5d6`, {
      'accept-language': language,
    });
    expect(body).toEqual({ status: 413, code: 'too-many-games', detail: expect.stringContaining('50,000') });
  }
});

it('exports a match with a pass and a surrender in each format', async () => {
  const table = await startMatch(url);
  const moves = `${BLACK_MUST_PASS}c3`;
  const { view } = await playMoves(table, moves);
  await table.players[0].ok('POST', `/matches/${table.matchId}/surrender`);
  for (const format of NOTATIONS) {
    const names = format === 'transcript' ? undefined : table.players.map(({ user }) => user!.name);
    const ending = { loser: 0, reason: 'surrender' };
    expect(await exportedAndImported(table.matchId, format)).toEqual([
      { size: 8, moves, discs: view.discs, finished: false, names, ending },
    ]);
  }
});

it('exports only Reversi, and only in a known format', async () => {
  const { matchId } = await startMatch(url, { game: 'battleship' });
  expect((await site.send('GET', `/reversi/export/${matchId}`)).body.code).toBe('not-reversi');
  expect((await site.send('GET', `/reversi/export/${matchId}?format=pdf`)).body.code).toBe('invalid-request');
});
