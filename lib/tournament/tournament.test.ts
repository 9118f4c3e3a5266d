import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../games/range';
import { pairArena, REMATCH_WAIT_MS } from './arena';
import { playersOf } from './meeting';
import { nextUp, roundRobin, schedule } from './round-robin';
import { forfeitedBy, headToHead, played, ranked, sonnebornBerger, tallied } from './scoring';

const SEEDED = { seed: 1, numRuns: 100 };
const FRESH = { wins: 0, ties: 0, losses: 0, firsts: 0, misses: 0, lastOpponentId: null };
const idsOf = (count: number) => range(count).map(String);

describe('a round robin', () => {
  it('of any size meets every pair once, in the fewest rounds, with seats shared evenly', () => {
    for (let size = 2; size <= roundRobin.mostEntrants; size++) {
      const games = schedule(idsOf(size));
      expect(games).toHaveLength((size * (size - 1)) / 2);
      expect(new Set(games.map((game) => playersOf(game).sort().join())).size).toBe(games.length);
      expect(games.at(-1)!.round).toBe(size % 2 === 0 ? size - 1 : size);
      for (const id of idsOf(size)) {
        const own = games.filter((game) => playersOf(game).includes(id));
        expect(new Set(own.map(({ round }) => round)).size).toBe(size - 1);
        expect(Math.abs(2 * own.filter(({ firstId }) => firstId === id).length - own.length)).toBeLessThan(2);
      }
    }
  });

  it('never stalls, seats a player twice or drops a running game, in whatever order games end', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 10 }), fc.infiniteStream(fc.nat()), (size, choices) => {
        let left = schedule(idsOf(size));
        while (left.length > 0) {
          const running = nextUp(left);
          expect(running.length).toBeGreaterThan(0);
          expect(new Set(running.flatMap(playersOf)).size).toBe(2 * running.length);
          const [ended] = running.splice(choices.next().value % running.length, 1);
          left = left.filter((game) => game !== ended);
          expect(nextUp(left)).toEqual(expect.arrayContaining(running));
        }
      }),
      SEEDED,
    );
  });
});

describe('an arena', () => {
  const waiter = (userId: string, rest = {}) => ({ ...FRESH, userId, waitedMs: 0, ...rest });

  it('pairs nobody twice or against a block, and leaves no two who could play', () => {
    const fields = fc.array(fc.record({ wins: fc.nat(9), waitedMs: fc.nat(60_000) }), { maxLength: 20 });
    fc.assert(
      fc.property(fields, fc.integer({ min: 2, max: 9 }), (field, every) => {
        const mayMeet = (a: string, b: string) => (Number(a) + Number(b)) % every !== 0;
        const games = pairArena(
          field.map((each, index) => waiter(String(index), each)),
          true,
          mayMeet,
        );
        const paired = new Set(games.flatMap(playersOf));
        expect(paired.size).toBe(2 * games.length);
        expect(games.filter((game) => !mayMeet(...playersOf(game)))).toEqual([]);
        const left = idsOf(field.length).filter((id) => !paired.has(id));
        expect(left.filter((a) => left.some((b) => a !== b && mayMeet(a, b)))).toEqual([]);
      }),
      SEEDED,
    );
  });

  it('gives the longest waiter the nearest in points, and the first seat to who is owed it', () => {
    const field = [waiter('a'), waiter('b', { wins: 4 }), waiter('c', { wins: 5, waitedMs: 1, firsts: 1 })];
    expect(pairArena(field, true, () => true)).toEqual([{ firstId: 'b', secondId: 'c' }]);
  });

  it('repeats a pairing only after a wait, or when there is nobody else', () => {
    const two = (waitedMs: number) => [
      waiter('a', { waitedMs, lastOpponentId: 'b' }),
      waiter('b', { waitedMs }),
    ];
    expect(pairArena(two(REMATCH_WAIT_MS - 1), true, () => true)).toHaveLength(0);
    expect(pairArena(two(REMATCH_WAIT_MS), true, () => true)).toHaveLength(1);
    expect(pairArena(two(0), false, () => true)).toHaveLength(1);
  });
});

describe('scoring', () => {
  it('breaks a tie by whom each has beaten, and else shares the rank', () => {
    const field = ['a', 'b', 'c', 'd'].map((userId, index) => ({
      ...FRESH,
      userId,
      wins: index < 2 ? 2 : 1,
    }));
    const scored = headToHead(
      ['ab', 'ac', 'bc', 'bd', 'cd', 'da'].map(([firstId, secondId]) => ({
        firstId: firstId!,
        secondId: secondId!,
        outcome: 'first',
        games: 1,
        matchId: null,
      })),
    );
    const places = ranked(field, ({ userId }) => sonnebornBerger(userId, field, scored));
    expect(places.map((each) => [each.rank, each.userId, each.points, each.tiebreak].join())).toEqual([
      '1,a,4,6',
      '2,b,4,4',
      '3,d,2,4',
      '4,c,2,2',
    ]);
    expect(ranked(field, () => 0).map(({ rank }) => rank)).toEqual([1, 1, 3, 3]);
  });

  it('counts no-shows until a game is played', () => {
    const game = { firstId: 'a', secondId: 'b' };
    const missed = tallied(FRESH, game, 1, forfeitedBy([0, 1], [0, 1]));
    expect(missed).toEqual({ ...FRESH, losses: 1, misses: 1, firsts: -1, lastOpponentId: 'a' });
    expect(tallied(missed, game, 1, forfeitedBy([0]))).toMatchObject({ wins: 1, misses: 1 });
    expect(tallied(missed, game, 1, played(null))).toMatchObject({ ties: 1, misses: 0 });
  });
});
