import { expect, it } from 'vitest';
import { swissViolations, type SwissGame, type SwissRecord } from './swiss-checks';

function findings(damage: (record: SwissRecord, games: SwissGame[]) => unknown) {
  const standing = (id: string, rank: number, points: number, tiebreak: number, discs: number, byes = 0) => ({
    ...{ player: { id }, rank, place: byes ? null : rank, points, tiebreak, discs, byes },
    ...{ active: true, wins: points / 2, ties: 0, losses: 1 - points / 2 },
  });
  const record = {
    ...{ tournamentId: 't', kills: 0, rounds: [{ playerIds: ['a', 'b', 'c'], matchIds: ['m'] }] },
    standings: [standing('a', 1, 2, 40, 40), standing('c', 2, 2, 38, 0, 1), standing('b', 3, 0, 30, 24)],
  };
  const games: SwissGame[] = [{ id: 'm', playerIds: ['a', 'b'], discs: [40, 24] }];
  damage(record, games);
  return [...swissViolations(record, games)].join();
}

it('passes a sound Swiss, and finds a game that was played twice or a wrong table', () => {
  expect(findings(() => null)).toBe('');
  expect(findings((_, games) => games.push({ ...games[0]!, id: 'again' }))).toMatch(
    /not those of its rounds,a pair met twice/,
  );
  expect(findings(({ standings }) => standings[0]!.tiebreak++)).toMatch(/should have/);
  expect(findings(({ standings }) => standings.pop())).toMatch(/2 are listed/);
  expect(findings(({ rounds }) => rounds[0]!.playerIds.push('d'))).toMatch(/left players out/);
});
