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
        { ok: true, game: { ...record, discs: countDiscs(board), finished } },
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
        game: { size: 8, moves: WIPE_OUT, discs: [13, 0], finished: true, names: [kept, 'Zoë “Z” 李'] },
      },
    ]);
  }
});

it('writes each format as other programs do', () => {
  const record = {
    size: 8,
    moves: `${BLACK_MUST_PASS}c3`,
    names: ['Ann', 'Bob'],
    day: '2025-01-30',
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
