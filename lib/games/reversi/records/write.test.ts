import fc from 'fast-check';
import { expect, it } from 'vitest';
import { recordsIn } from '../../../../e2e/support/records';
import { BLACK_MUST_PASS, WIPE_OUT } from '../../../../e2e/support/transcripts';
import { seededRandom } from '../../../../scripts/seeded-random';
import { cellName } from '../../cell';
import { pick } from '../../random';
import { countDiscs, legalCells, SIZES } from '../board';
import { lineOfTurns, movesOf, setupOf, SKIP, statesOf } from '../line';
import { pass, play, start } from '../rules';
import { grow, plant, variationsOf } from '../tree';
import { readRecords } from './read';
import { isWthor, scanWthor, writeWthor } from './wthor';
import { NOTATIONS, writeRecord } from './write';

const seat = fc.constantFrom(0 as const, 1 as const);

/** A random match by the rules alone, which may stop short, and in which a player may run out of time and pass on. */
const matches = fc
  .record({
    size: fc.constantFrom(...SIZES),
    seed: fc.nat(),
    length: fc.oneof(fc.nat(4), fc.nat(140), fc.constant(Infinity)),
    late: fc.option(fc.record({ seat, from: fc.nat(60) }), { freq: 2 }),
    ending: fc.option(
      fc.record({ loser: seat, reason: fc.constantFrom('surrender', 'timeout', 'abandoned') }),
      {
        nil: undefined,
        freq: 3,
      },
    ),
  })
  .map(({ size, seed, length, late, ending }) => {
    const random = seededRandom(seed);
    let state = start(size);
    for (let turn = 0; state.turn !== null && turn < length; turn++) {
      if (late?.seat === state.turn && turn >= late.from) state = pass(state, state.turn);
      else state = (play(state, state.turn, cellName(pick(state.legal, random), size)) as any).state;
    }
    return { state, record: { ...lineOfTurns(size, state.moves), ending } };
  });

it.each(NOTATIONS)('a game exported as %s is imported as the same game', (format) => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(matches, ({ state: { board, moves, size }, record }) => {
      const finished = legalCells(board, 0).length + legalCells(board, 1).length === 0;
      expect(recordsIn(writeRecord(record, format))).toEqual([
        {
          ok: true,
          game: {
            ...record,
            discs: countDiscs(board),
            finished,
            tags: format === 'transcript' ? undefined : { Site: 'Parlor' },
          },
        },
      ]);
      expect(statesOf(record).at(-1)).toMatchObject({ board, moves });
      const pass = record.moves.includes(SKIP) ? 'lost turn' : moves.includes('pass') && 'pass';
      for (const kind of [pass, record.ending?.reason, finished && 'finished'])
        if (kind) seen.add(`${size} ${kind}`);
    }),
    { seed: 8, numRuns: 400 },
  );
  // Each size has had both kinds of pass, all three endings and a game played out.
  expect(seen.size).toBe(SIZES.length * 6);
});

it.each(NOTATIONS)('%s keeps a start from any position', (format) => {
  fc.assert(
    fc.property(matches, fc.nat(), ({ record }, cut) => {
      const moves = movesOf(record.moves);
      fc.pre(moves.length > 1);
      const from = 1 + (cut % (moves.length - 1));
      const rest = { ...record, start: setupOf(statesOf(record)[from]!), moves: moves.slice(from).join('') };
      expect(recordsIn(writeRecord(rest, format))).toMatchObject([
        { game: JSON.parse(JSON.stringify(rest)) },
      ]);
    }),
    { seed: 8, numRuns: 100 },
  );
});

it.each(['pgn', 'ggf'] as const)('in %s a name stays a name', (format) => {
  const exported = (name: string) =>
    recordsIn(writeRecord({ size: 8, moves: WIPE_OUT, names: [name, 'Zoë “Z” 李'] }, format));
  for (const name of ['"] d3 c5 [Event "', ']B[d3];)', '{Black resigned', '(;B[', 'a\\', 'f5 d6']) {
    const kept = format === 'pgn' ? name : name.replace(/[[\]\\]/g, '_');
    expect(exported(name)).toEqual([
      {
        ok: true,
        game: {
          size: 8,
          moves: WIPE_OUT,
          discs: [13, 0],
          finished: true,
          names: [kept, 'Zoë “Z” 李'],
          tags: { Site: 'Parlor' },
        },
      },
    ]);
  }
});

it('writes each format as other programs do', () => {
  const record = {
    size: 8,
    moves: `${BLACK_MUST_PASS}c3`,
    names: ['Ann', 'Bob'],
    tags: { Date: '2025.01.30' },
  } as const;
  expect(writeRecord(record, 'transcript')).toBe(`${BLACK_MUST_PASS}c3\n`);
  expect(writeRecord(record, 'pgn')).toMatch(
    /\[Date "2025.01.30"\][^]*\n\n1. e6 f6 2. c4 [^]*9. --\sc3 \*\n$/,
  );
  expect(writeRecord(record, 'ggf')).toMatch(
    /^\(;GM\[Othello\].*---O\*--- ---\*O---.* \*\]B\[e6\].*B\[PA\]W\[c3\];\)\n$/,
  );
  expect(writeRecord({ size: 8, moves: WIPE_OUT }, 'ggf')).toContain('RE[+64.000]');
});

const TAGGED = {
  size: 8,
  moves: `${BLACK_MUST_PASS}c3`,
  tags: {
    Event: 'Black resigned “2”',
    Site: 'Here',
    Date: '2025.01.30',
    Round: '3',
    BlackElo: '1500',
    TimeControl: '4000+5',
    GameId: 'x',
    Result: '0-1',
  },
  spentMs: [null, 0, 61_250, 3_600_001, ...Array(13).fill(9)],
} as const;

it.each(['pgn', 'ggf'] as const)('%s keeps the tags, a bare result and the times', (format) => {
  const record = { ...TAGGED, spentMs: [...TAGGED.spentMs] };
  expect(recordsIn(writeRecord(record, format))).toEqual([
    { ok: true, game: { ...record, discs: expect.anything(), finished: false } },
  ]);
});

it('PGN keeps every line of a tree', () => {
  const branches = fc.array(fc.record({ from: fc.nat(), seed: fc.nat(), length: fc.nat(70) }), {
    maxLength: 8,
  });
  fc.assert(
    fc.property(matches, branches, ({ record }, branches) => {
      fc.pre(record.moves !== '');
      let { tree } = plant(record);
      for (const { from, seed, length } of branches) {
        const random = seededRandom(seed);
        let path = [...tree.keys()][from % tree.size]!;
        for (let step = 0, state; step < length && (state = tree.get(path)!.state).turn !== null; step++)
          ({ tree, path } = grow({ tree, path }, [cellName(pick(state.legal, random), record.size)]));
      }
      const [read] = recordsIn(
        writeRecord({ ...record, variations: variationsOf(tree, record.moves) }, 'pgn'),
      );
      expect(read).toEqual({ ok: true, game: expect.objectContaining({ moves: record.moves }) });
      const childrenIn = (each: typeof tree) =>
        new Map([...each].map(([path, { children }]) => [path, children.join()]));
      expect(childrenIn(plant((read as any).game).tree)).toEqual(childrenIn(tree));
    }),
    { seed: 8, numRuns: 40 },
  );
  expect(writeRecord({ size: 8, moves: 'f5d6c3', variations: 'f5(e6)d6(f6(f4)e6)c3' }, 'pgn')).toContain(
    '\n1. f5 (1. e6) 1... d6 (1... f6 (1... f4) 2. e6) 2. c3 *\n',
  );
});

const fromWthor = (file: Uint8Array) => [...readRecords(scanWthor(file))];
const MADE = new Date('2026-03-04');

it('WTHOR has the year, Black’s score and the moves', () => {
  const file = writeWthor({ size: 8, moves: WIPE_OUT, tags: { Date: '1999.05.06' } }, MADE);
  expect([...file]).toEqual([
    ...[20, 26, 3, 4, 1, 0, 0, 0, 0, 0, 207, 7, 8, 0, 0, 0],
    ...[0, 0, 0, 0, 0, 0, 64, 64, 65, 46, 35, 66, 57, 64, 75, 56, 53, ...Array(51).fill(0)],
  ]);
  expect(isWthor(file)).toBe(true);
  expect(fromWthor(file)).toEqual([
    {
      ok: true,
      game: { size: 8, moves: WIPE_OUT, discs: [13, 0], finished: true, tags: { Date: '1999.??.??' } },
    },
  ]);
});

it('WTHOR keeps who won a game that stopped short', () => {
  const record = { size: 8, moves: 'f5d6--f4', ending: { loser: 0, reason: 'timeout' } } as const;
  expect(fromWthor(writeWthor(record, MADE))).toMatchObject([
    { game: { moves: 'f5d6', tags: { Result: '0-64' } } },
  ]);
});

it.each([
  ['a gap among the moves', (file: Uint8Array) => file.with(26, 0), { rule: 'unreadable', move: 3 }],
  ['a move off the board', (file: Uint8Array) => file.with(32, 99), { rule: 'unreadable', move: 9 }],
  ['its end cut off', (file: Uint8Array) => file.subarray(0, -1), { rule: 'cutShort' }],
  ['a larger board', (file: Uint8Array) => file.with(12, 10), { rule: 'otherWthor' }],
  ['names in place of games', (file: Uint8Array) => file.with(4, 0).subarray(0, 56), { rule: 'otherWthor' }],
])('WTHOR with %s is refused', (_, damage, fault) => {
  expect(fromWthor(damage(writeWthor({ size: 8, moves: WIPE_OUT }, MADE)))).toMatchObject([{ fault }]);
});
