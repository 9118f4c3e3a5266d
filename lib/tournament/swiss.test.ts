import { describe, expect, it } from 'vitest';
import { simulateSwiss } from '../../e2e/support/swiss-simulation';
import pairRound from '../server/platform/threads/pairing-worker';
import { encountersOf } from './encounters';
import { ranked } from './ranking';
import { outcomeOf, totalled } from './scoring';
import { brightwell, BUCHHOLZ } from './tiebreaks';

describe('a Swiss with withdrawals, returns and late entries keeps every rule', () => {
  it('of 5 to 11 players, and is paired as well as a search of all pairings can', () => {
    const runs = Array.from({ length: 70 }, (_, seed) => simulateSwiss(5 + (seed % 7), 9, seed));
    // The hard cases must be among them.
    expect(runs.filter(({ rounds }) => rounds < 9).length).toBeGreaterThan(10);

    expect(runs.some(({ raisedByes }) => raisedByes > 0)).toBe(true);
  });

  it.each([
    [33, 15],
    [50, 15],
    [121, 9],
    [500, 2],
  ])(
    'of %i players over %i rounds',
    (size, rounds) => {
      expect(simulateSwiss(size, rounds, size)).toEqual({ rounds, strainedRounds: 0, raisedByes: 0 });
    },
    120_000,
  );
});

it('keeps seats within two before it keeps scores near, and strains them only to seat everyone', () => {
  const field = (barred: string[]) =>
    ['a', 'b', 'c', 'd'].map((userId, place) => ({
      ...{ userId, points: place < 2 ? 8 : 0, firsts: place < 2 ? 2 : 0, lastSeat: null, hasHadBye: false },
      ...{ blockedIds: [], opponentIds: userId === 'a' ? barred : [] },
    }));
  expect(pairRound(field([]))?.games.map(({ secondId }) => secondId)).toEqual(['a', 'b']);
  expect(pairRound(field(['c', 'd']))?.games[0]).toEqual({ firstId: 'b', secondId: 'a' });
  expect(pairRound(field(['b', 'c', 'd']))).toBeNull();
});

it('has the top half meet the bottom half at first, and gets round a block', () => {
  const field = (blockedIds: string[]) =>
    ['a', 'b', 'c', 'd', 'e'].map((userId) => ({
      ...{ userId, points: 0, firsts: 0, lastSeat: null, hasHadBye: false, opponentIds: [] },
      blockedIds: userId === 'c' ? blockedIds : [],
    }));
  expect(pairRound(field([]))).toEqual({
    games: [
      { firstId: 'a', secondId: 'c' },
      { firstId: 'd', secondId: 'b' },
    ],
    byeId: 'e',
  });
  expect(pairRound(field(['a']))?.games[0]?.secondId).not.toBe('c');
});

describe('the tiebreaks of a Swiss', () => {
  // Five players and three rounds. Eve withdrew after the second, and Fay came for the third.
  const GAMES = [
    ['Ann', 'Bob', 38, 26],
    ['Cy', 'Di', 32, 32],
    ['Eve', 'Ann', 20, 44],
    ['Bob', 'Cy', 64, 0],
    ['Ann', 'Di', 30, 34],
    ['Fay', 'Bob', 33, 31],
  ] as const;
  const BYES: Record<string, number> = { Eve: 1, Di: 2, Cy: 3 };

  function table(tiebreaks: typeof BUCHHOLZ, scale = 1) {
    const games = GAMES.map(([firstId, secondId, black, white]) => ({
      ...{ firstId, secondId, games: 1, matchId: null },
      outcome: outcomeOf(black === white ? null : black > white ? 0 : 1),
      scored: [black * scale, white * scale] as const,
    }));
    const field = ['Ann', 'Bob', 'Cy', 'Di', 'Eve', 'Fay'].map((userId) => ({
      ...{ userId, active: userId !== 'Eve', byeRound: BYES[userId] ?? null },
      ...games.reduce(
        (totals, { firstId, secondId, outcome, scored: score }) =>
          [firstId, secondId].includes(userId as never)
            ? totalled(totals, userId === firstId ? 0 : 1, { outcome, score })
            : totals,
        { wins: Number(userId in BYES), ties: 0, losses: 0, scored: 0 },
      ),
    }));
    return ranked(field, tiebreaks, encountersOf(games)).map((row) => [row.rank, row.userId, row.tiebreak]);
  }

  // Worked out from the definition, with the scores Di 2½, Ann 2, Cy 1½, and Bob, Eve and Fay 1.
  const QUOTIENTS = [
    [1, 'Di', 134], // (32 + 9) + the bye (32 + 15) + (34 + 12)
    [2, 'Ann', 133], // (38 + 6) + Eve has withdrawn (32 + 12) + (30 + 15)
    [3, 'Cy', 94], // (32 + 15) + (0 + 6) + the bye (32 + 9)
    [4, 'Bob', 148], // (26 + 12) + (64 + 9) + (31 + 6)
    [5, 'Eve', 70], // the bye (32 + 6) + (20 + 12)
    [6, 'Fay', 39], // (33 + 6)
  ] as const;

  it('give the Brightwell quotient in Reversi, which grows with the board', () => {
    expect(table(brightwell(64))).toEqual(QUOTIENTS);
    expect(table(brightwell(144), 2.25)).toEqual(
      QUOTIENTS.map(([rank, name, each]) => [rank, name, each * 2.25]),
    );
  });

  it('give Buchholz in the other games', () => {
    expect(table(BUCHHOLZ).join(' ')).toBe('1,Di,7 2,Ann,9 3,Cy,7 4,Bob,9 5,Eve,4 6,Fay,2');
  });

  it('go by discs where the quotients are level', () => {
    const player = { wins: 1, ties: 0, losses: 0, active: true, byeRound: 1 };
    const field = [40, 50, 40].map((scored, index) => ({ ...player, scored, userId: String(index) }));
    expect(ranked(field, brightwell(64), new Map()).map(({ userId, rank }) => `${userId}:${rank}`)).toEqual([
      '1:1',
      '0:2',
      '2:2',
    ]);
  });
});
