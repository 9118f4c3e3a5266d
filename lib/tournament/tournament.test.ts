import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../games/range';
import { pairArena } from './arena';
import { encountersOf } from './encounters';
import type { Waiter } from './format';
import { playersOf } from './meeting';
import { ranked } from './ranking';
import { nextUp, outwardOf, roundRobin, schedule, sequelOf } from './round-robin';
import { forfeitedBy, tallied, type Verdict } from './scoring';
import { SONNEBORN_BERGER, WINS } from './tiebreaks';

const SEEDED = { seed: 1, numRuns: 100 };
const FRESH = {
  wins: 0,
  ties: 0,
  losses: 0,
  scored: 0,
  firsts: 0,
  misses: 0,
  recentOpponentIds: [] as string[],
};
const TIED: Verdict = { outcome: 'tie', score: [32, 32], forfeit: false, absent: [] };
const idsOf = (count: number) => range(count).map(String);

describe('a round robin', () => {
  it('of any size meets every pair once, in the fewest rounds, with seats shared evenly', () => {
    for (const size of [...range(20).map((each) => each + 2), 63, roundRobin.mostEntrants]) {
      const games = schedule(idsOf(size), 1);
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

  it('plays a series in rounds of its own, and each second game as the return of the one before', () => {
    const series = [schedule(idsOf(4), 3).at(-1)!];
    for (let next; (next = sequelOf(series.at(-1)!, 3));) series.push(next);
    const { firstId, secondId } = series[0]!;
    expect(series.map((game) => [game.round, game.firstId])).toEqual([
      [7, firstId],
      [8, secondId],
      [9, firstId],
    ]);
    expect(series.map((game) => outwardOf(game, 3))).toEqual([null, series[0], null]);
  });

  it('never stalls, seats a player twice or drops a running game, in whatever order games end', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 10 }), fc.infiniteStream(fc.nat()), (size, choices) => {
        let left = schedule(idsOf(size), 1);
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
  const pair = (waiters: Waiter[], active = waiters, mayMeet = (a: string, b: string) => a !== b) =>
    pairArena({ active, waiters, undecided: [], mayMeet });

  it('pairs nobody twice or against a block, and leaves no two who could play', () => {
    const fields = fc.array(fc.record({ wins: fc.nat(9), waitedMs: fc.nat(60_000) }), { maxLength: 20 });
    fc.assert(
      fc.property(fields, fc.integer({ min: 2, max: 9 }), (field, every) => {
        const mayMeet = (a: string, b: string) => (Number(a) + Number(b)) % every !== 0;
        const waiters = field.map((each, index) => waiter(String(index), each));
        const games = pair(waiters, waiters, mayMeet);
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
    expect(pair(field)).toEqual([{ firstId: 'b', secondId: 'c' }]);
  });

  it('repeats a pairing only when neither has anyone else to meet', () => {
    const two = [waiter('a', { recentOpponentIds: ['b'] }), waiter('b', { recentOpponentIds: ['a'] })];
    const three = [...two, waiter('c')];
    expect(pair(two, three)).toHaveLength(0);
    expect(pair(two, two)).toHaveLength(1);
    expect(pair(two, three, (...ids) => !ids.includes('c'))).toHaveLength(1);
  });

  it('of four goes round all six pairs in each six games, however long they take', () => {
    fc.assert(
      fc.property(fc.infiniteStream(fc.nat()), (choices) => {
        const field = new Map(idsOf(4).map((id) => [id, waiter(id)]));
        const [playing, met] = [[] as ReturnType<typeof pair>, [] as string[]];
        while (met.length < 12) {
          const free = [...field.values()].filter(
            ({ userId }) => !playing.flatMap(playersOf).includes(userId),
          );
          const games = pair(free, [...field.values()]);
          playing.push(...games);
          met.push(...games.map((game) => playersOf(game).sort().join()));
          const [ended] = playing.splice(choices.next().value % playing.length, 1);
          const verdict = { ...TIED, outcome: choices.next().value % 2 ? 'first' : 'second' } as const;
          for (const seat of [0, 1] as const) {
            const id = playersOf(ended!)[seat];
            field.set(id, waiter(id, tallied(field.get(id)!, ended!, seat, verdict)));
          }
        }
        expect([met.slice(0, 6), met.slice(6)].map((six) => new Set(six).size)).toEqual([6, 6]);
      }),
      SEEDED,
    );
  });
});

describe('scoring', () => {
  it('breaks a tie by whom each has beaten, and else shares the rank', () => {
    const field = ['a', 'b', 'c', 'd'].map((userId, index) => ({
      ...FRESH,
      userId,
      wins: index < 2 ? 2 : 1,
      active: true,
      byeRound: null,
    }));
    const encounters = encountersOf(
      ['ab', 'ac', 'bc', 'bd', 'cd', 'da'].map(([firstId, secondId]) => ({
        firstId: firstId!,
        secondId: secondId!,
        outcome: 'first',
        games: 1,
        scored: [0, 0],
        matchId: null,
      })),
    );
    const places = ranked(field, SONNEBORN_BERGER, encounters);
    expect(places.map((each) => [each.rank, each.userId, each.points, each.tiebreak].join())).toEqual([
      '1,a,4,6',
      '2,b,4,4',
      '3,d,2,4',
      '4,c,2,2',
    ]);
    expect(ranked(field, WINS, encounters).map(({ rank }) => rank)).toEqual([1, 1, 3, 3]);
  });

  it('counts no-shows until a game is played', () => {
    const game = { firstId: 'a', secondId: 'b' };
    const missed = tallied(FRESH, game, 1, forfeitedBy([0, 1], [0, 1], 64));
    expect(missed).toEqual({ ...FRESH, losses: 1, misses: 1, firsts: -1, recentOpponentIds: ['a'] });
    expect(tallied(missed, game, 1, forfeitedBy([0], [], 64))).toMatchObject({
      wins: 1,
      scored: 64,
      misses: 1,
    });
    expect(tallied(missed, game, 1, TIED)).toMatchObject({ ties: 1, misses: 0 });
  });
});
