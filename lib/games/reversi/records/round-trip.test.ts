import fc from 'fast-check';
import { expect, it } from 'vitest';
import { read } from '../../../../e2e/support/records';
import { WIPE_OUT } from '../../../../e2e/support/transcripts';
import { SIZES } from '../board';
import { NOTATIONS, writeRecord } from './write';
import { isForWthor } from './wthor';

const PLAIN = [
  ...'"“”[]{}()\\;,*%#> ',
  '”] e6 [A “',
  '"] e6 [A "',
  '{Black resigned}',
  ' [Final',
  '(;GM[',
  ']B[d3]',
];
const TABLE = [',moves,', ',f5d6c3,', ';moves;', ';f5d6c3;'];
/** These are read back as a plain mark or a space. */
const ODD = [...'＂［］＼\n\r\t\u0085\u2028\u200b\0', '＂］ e6 ［A ＂', '］B［d3］'];

const nameOf = (pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 3 }).map((parts) => `N${parts.join('')}n`);

it.each(NOTATIONS)('in %s no name changes a game, and each comes back', (format) => {
  const names = fc.oneof(
    ...[PLAIN, TABLE, [...PLAIN, ...ODD]].map((pieces) =>
      fc.array(nameOf(pieces), { minLength: 3, maxLength: 3 }),
    ),
  );
  const kept = (name: string) =>
    ODD.some((piece) => name.includes(piece))
      ? expect.stringMatching(/^N.*n$/)
      : name.replace(/ +/g, ' ').replace(/[[\]\\]/g, format === 'ggf' ? '_' : '$&');
  fc.assert(
    fc.property(names, ([black = '', white = '', Event = '']) => {
      const text = [[black, white] as const, [white, black] as const]
        .map((pair) => writeRecord({ size: 8, moves: 'f5d6c3', names: pair, tags: { Event } }, format))
        .join('');
      const game = (...pair: string[]) => ({
        ...{ size: 8, moves: 'f5d6c3', discs: [5, 2], finished: false },
        ...(format !== 'transcript' && {
          names: pair.map(kept),
          tags: { Event: kept(Event), Site: 'Parlor' },
        }),
      });
      expect(read(text), text).toEqual([game(black, white), game(white, black)]);
    }),
    { seed: 8, numRuns: 600 },
  );
});

it.each(['40-24', '24-40', '64-0', '32-32', '40-20', '1-0', '1/2-1/2'])(
  'GGF keeps the result %s of an unfinished board',
  (Result) => {
    expect(read(writeRecord({ size: 8, moves: 'f5d6', tags: { Result } }, 'ggf'))).toMatchObject([
      { tags: { Result } },
    ]);
  },
);

it.each(NOTATIONS)('in %s a game with no moves keeps its result, and stays apart from the next', (format) => {
  const ends = [
    {},
    { tags: { Result: '1-0' } },
    { tags: { Result: '1/2-1/2' } },
    { ending: { loser: 0, reason: 'surrender' } },
  ] as const;
  for (const size of SIZES)
    for (const end of ends) {
      const empty = { size, moves: '', ...end };
      const records = [empty, empty, { size: 8, moves: 'f5d6c3' } as const, empty];
      const games = read(records.map((record) => writeRecord(record, format)).join(''));
      expect(games).toMatchObject(records);
      expect(games[2]).not.toHaveProperty('ending');
      expect(games[2]).not.toHaveProperty('tags.Result');
    }
});

it('WTHOR is only for a game that is over', () => {
  expect(isForWthor({ size: 8, moves: 'f5d6c3' })).toBe(false);
  expect(isForWthor({ size: 8, moves: WIPE_OUT })).toBe(true);
  expect(isForWthor({ size: 8, moves: 'f5', tags: { Result: '0-1' } })).toBe(true);
  expect(isForWthor({ size: 8, moves: 'f5', ending: { loser: 1, reason: 'surrender' } })).toBe(true);
});
