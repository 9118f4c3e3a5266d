import { describe, expect, it } from 'vitest';
import { readRecords } from '../../lib/games/reversi/records/read';
import { isWthor, scanWthor, wthorGame } from '../../lib/games/reversi/records/wthor';
import { recordsIn } from '../support/records';
import { bytesOf, ffoRows, lines, textOf } from './folder';

const expected = new Map<string, object[]>();
for (const row of lines('records/expected.tsv').slice(1)) {
  const [file, , moves, discs, finished] = row.split('\t') as [string, string, string, string, string];
  const game = { size: 8, moves, discs: discs.split('-').map(Number), finished: finished === 'true' };
  expected.set(file, [...(expected.get(file) ?? []), { ok: true, game: expect.objectContaining(game) }]);
}

const SAVED_AS: Record<string, (text: string) => string> = {
  'it is': (text) => text,
  'lower case': (text) => text.toLowerCase(),
  'upper case': (text) => text.toUpperCase(),
  'Windows does': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'an old Mac does': (text) => text.replaceAll('\n', '\r'),
  'one line': (text) => text.replaceAll('\n', ' '),
  'double spaced and indented': (text) => text.replaceAll('\n', ' \n\n\t'),
  'tabs for spaces': (text) => text.replaceAll(' ', '\t'),
  'commas between moves': (text) => text.replace(/(?<=[a-h][1-8]) ?(?=[a-h][1-8])/gi, ', '),
  'semicolons between moves': (text) => text.replace(/(?<=[a-h][1-8]) ?(?=[a-h][1-8])/gi, ';'),
  'a mail quotes it': (text) => text.replace(/(.{1,60})(?: |$)/gm, '$1\n').replace(/^/gm, '> '),
  'a spreadsheet does': (text) =>
    text.replace(/^\[.*\]$/gm, (tag) => `"${tag.replaceAll('"', '""')}"`).replaceAll('\n', ',,\r\n'),
  'under a title': (text) => `Round 3 (final), 2024-03-11: Ann v Bob\n\n${text}`,
};

it('has all eleven records', () => expect(expected.size).toBe(11));

describe.each([...expected])('%s', (file, games) => {
  it.each(Object.entries(SAVED_AS))('saved as %s', (_, save) => {
    expect(recordsIn(save(textOf(`records/${file}`)))).toEqual(games);
  });
});

it('reads all the records as one file', () => {
  const text = [...expected.keys()].map((file) => textOf(`records/${file}`)).join('');
  expect(recordsIn(text)).toEqual([...expected.values()].flat());
});

it('reads 4,000 tournament games as one file', () => {
  const read = recordsIn(textOf('tournament-games.txt'));
  expect(read.map((each) => each.ok && each.game.finished && each.game.moves)).toEqual(
    lines('tournament-games.txt').map((line) => line.split(' ')[0]),
  );
});

it('reads them wrapped at any column too', () => {
  const games = lines('tournament-games.txt')
    .slice(0, 200)
    .map((line) => line.split(' ')[0]!);
  for (const width of [60, 72, 75, 76, 79]) {
    const text = games
      .map((game) => game.replace(new RegExp(`.{${width}}(?=.)`, 'g'), '$&\r\n'))
      .join('\r\n');
    expect(recordsIn(text).map((each) => each.ok && each.game.moves)).toEqual(games);
  }
});

it('reads a WTHOR file, and writes its scores and moves back as they were', () => {
  const file = bytesOf('wthor/WTH_1977.wtb');
  expect(isWthor(file)).toBe(true);
  const games = [...readRecords(scanWthor(file))].flatMap((each) => (each.ok ? each.game : []));
  const written = games.map(wthorGame);
  expect(games.map(({ moves }, index) => `${moves} ${written[index]![6]}`)).toEqual(
    lines('wthor/WTH_1977.txt'),
  );
  expect(written.map((game) => [...game.subarray(8)])).toEqual(
    games.map((_, index) => [...file.subarray(24 + 68 * index, 84 + 68 * index)]),
  );
});

it('reads the endgames as a table of positions', () => {
  const rows = ffoRows();
  expect(recordsIn(textOf('ffo-endgames.tsv'))).toMatchObject(
    rows.map(([, board, toMove]) => ({ game: { start: { board, toMove }, moves: '' } })),
  );
});
